"""A lobby: who has sat down, who is invited, and the chairs that are still free."""

from functools import cache

from renderers import palette, shapes
from renderers.avatars import avatar, ring
from renderers.canvas import LOWEST, ROOM, WIDTH, Canvas
from renderers.drawing import Sketch, Sprite
from renderers.scenes import LobbyScene

_SIDE, _MOST_CHAIRS = 80, 6


def draw_lobby(scene: LobbyScene) -> Canvas:
    people = [
        *((who, False) for who in scene.seated),
        *((who, True) for who in scene.invited),
        *((who, False) for who in scene.computers),
    ][:_MOST_CHAIRS]
    chairs = max(1, min(_MOST_CHAIRS, len(people) + scene.free))
    canvas, pitch, y = Canvas(LOWEST), min(150, ROOM // chairs), 58
    middles = [WIDTH / 2 + pitch * (place - (chairs - 1) / 2) for place in range(chairs)]
    for x, (who, invited) in zip(middles, people, strict=False):
        if invited:
            canvas.centre(_empty_chair(plus=False), (x, y))
            canvas.centre(avatar(who, _SIDE - 20), (x, y))
            canvas.text(
                (x, y + 80), scene.invited_label, 19, palette.GOLD, "middle", room=pitch - 4
            )
        else:
            canvas.centre(ring(_SIDE + 8, palette.PLATE), (x, y + 3))
            canvas.centre(ring(_SIDE + 8, palette.PAPER), (x, y))
            canvas.centre(avatar(who, _SIDE), (x, y))
        ink = palette.MINT if invited else palette.PAPER
        canvas.text((x, y + 59 + 5 * (not invited)), who.name, 24, ink, "middle", room=pitch - 6)
    for x in middles[len(people) :]:
        canvas.centre(_empty_chair(plus=True), (x, y))
    return canvas


@cache
def _empty_chair(plus: bool) -> Sprite:
    side = _SIDE + 8
    sketch, middle = Sketch(side, side), side / 2
    sketch.disc((middle, middle), middle - 1, (*palette.PLATE, 90))
    sketch.dashed_ring((middle, middle), middle - 1, 3, palette.MINT)
    if plus:
        sketch.shape(
            shapes.PLUS, (middle - 15, middle - 15, middle + 15, middle + 15), palette.MINT
        )
    return sketch.finish()
