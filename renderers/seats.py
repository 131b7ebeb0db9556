"""The people at the table: a plate for each seat along the top of the picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from renderers import palette, shapes
from renderers.avatars import avatar
from renderers.canvas import MARGIN, ROOM, Canvas, Tile, label, plate, sign
from renderers.drawing import Sketch, Sprite
from renderers.scenes import Goal, Portrait, SeatScene
from rummy_bot.engine.levels import Level

GOALS_HEIGHT = 34
_GAP = 4
_TALL, _LOW = 56, 34  # Up to four seats share one row of tall plates, and more take two low rows.
_MOST_TALL = 4
_STAND_IN = Portrait("", level=Level.NORMAL)


def number(value: int, plus: bool = False) -> str:
    return f"{value:{'+' if plus else ''}}".replace("-", "−")


def seats_height(count: int) -> int:
    if not count:
        return 0
    return MARGIN + (_TALL if count <= _MOST_TALL else 2 * _LOW + _GAP - 1)


def draw_seats(canvas: Canvas, seats: Sequence[SeatScene]) -> None:
    columns, height = (len(seats), _TALL) if len(seats) <= _MOST_TALL else (3, _LOW)
    for place, seat in enumerate(seats):
        row, column = divmod(place, columns)
        width = (ROOM + _GAP) // columns - _GAP
        x, y = MARGIN + column * (width + _GAP), MARGIN + row * (height + _GAP - 1)
        seat_tile(seat, width, height).lay(canvas, x, y)


@lru_cache(maxsize=128)
def seat_tile(seat: SeatScene, width: int, height: int) -> Tile:
    """One seat's plate. Only the seat whose turn it is has a rim."""
    rim = palette.GOLD if seat.to_move else None
    tile = Tile(plate(width, height, rim=rim, radius=height // 2))
    inset = 5 if height == _TALL else 3
    tile.put(avatar(seat.who, height - 2 * inset, dither=True), inset, inset)
    if seat.absent:
        side = height * 4 // 9 + 2
        tile.put(avatar(_STAND_IN, side), height - side, height - side)
    left, right = height + 1, width - 12
    name, ink = seat.called or seat.who.name, rim or palette.PAPER
    if height == _LOW:
        figures = _figures(seat, 20, (right - left) * 3 // 5)
        start = right - _width(figures)
        tile.text((left, height / 2), name, 20, ink, room=(start - left - 2) // 8 * 8)
        _put_all(tile, figures, start, height / 2)
    else:
        room = right - left + 2
        figures = _figures(seat, 22, room)
        if seat.laid and _width(figures) > room - 8:
            # The points laid move up beside the name, so that no number is cut off.
            figures = _figures(replace(seat, laid=0), 22, room)
            laid = number(seat.laid, plus=True)
            room -= tile.text((right, 18), laid, 19, palette.MINT, "right") + 2
        tile.text((left, 17), name, 22, ink, room=room)
        _put_all(tile, figures, left, 39)
    return tile


def _figures(seat: SeatScene, size: int, room: int) -> list[tuple[Sprite, int]]:
    """The cards held and the total, each with the space that follows it.

    A chip parts the two numbers. Where room is short it goes first, and then the digits shrink.
    """
    for smaller, has_chip in ((0, True), (2, True), (2, False), (4, False), (6, False)):
        digits = size - smaller
        figures = [
            (_held_card(seat.opened), 1),
            (label(str(seat.cards), digits, palette.PAPER), 12 if room > 110 else 5),
            *([(_chip(), 1)] if has_chip else []),
            (label(number(seat.total), digits, palette.GOLD), 0),
        ]
        if seat.laid:
            figures.append((label(number(seat.laid, plus=True), digits, palette.MINT), 0))
        if _width(figures) <= room:
            break
    return figures


def _width(figures: list[tuple[Sprite, int]]) -> int:
    return sum(sprite.width + space for sprite, space in figures)


def _put_all(canvas: Canvas, figures: list[tuple[Sprite, int]], x: float, middle: float) -> None:
    for sprite, space in figures:
        canvas.put(sprite, x, middle - sprite.height / 2)
        x += sprite.width + space


@cache
def _chip() -> Sprite:
    sketch = Sketch(16, 16)
    sketch.disc((8, 8), 8, palette.GOLD)
    sketch.shape(shapes.STAR, (3, 2.5, 13, 12.5), palette.WOOD)
    return sketch.finish()


@cache
def _held_card(opened: bool) -> Sprite:
    """A card's back, which is turned over to show a tick once the seat has opened."""
    sketch = Sketch(14, 18)
    sketch.box((0, 0, 14, 18), 3, palette.PAPER)
    if opened:
        sketch.shape(shapes.TICK, (1.5, 3, 12.5, 15), palette.GREEN)
    else:
        sketch.box((1.6, 1.6, 12.4, 16.4), 2, palette.BACK)
    return sketch.finish()


def draw_goals(canvas: Canvas, goals: Sequence[Goal], top: int) -> None:
    """A strip of what must be laid. A part that is made has a rim and a tick."""
    width, height = (ROOM + _GAP) // len(goals) - _GAP, GOALS_HEIGHT - _GAP
    for place, goal in enumerate(goals):
        x, y = MARGIN + place * (width + _GAP), top + _GAP
        ink, tick = (palette.GOLD, 22) if goal.made else (palette.MINT, 0)
        canvas.put(plate(width, height, palette.FELT_DARK, ink if goal.made else None, 8), x, y)
        words = label(goal.label, 20, ink, room=width - 12 - tick)
        left = x + (width - words.width - tick) / 2
        if goal.made:
            canvas.put(sign(shapes.TICK, 18, ink), left, y + 6)
        canvas.put(words, left + tick, y + (height - words.height) / 2)
