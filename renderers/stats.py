"""A player's card: who they are, their figures, and their rating over time."""

from renderers import palette
from renderers.canvas import LOWEST, MARGIN, ROOM, WIDTH, Canvas
from renderers.charts import draw_rating_line
from renderers.lettering import Font, text_width
from renderers.occasion import draw_honoured
from renderers.scenes import StatsScene

_HEADING, _TILE, _GRAPH, _GAP = 96, 92, 164, 5  # These are heights.
_CAPTION = 20


def draw_stats(scene: StatsScene) -> Canvas:
    columns = 2 if len(scene.figures) in (2, 4) else min(3, max(1, len(scene.figures)))
    top = _HEADING if scene.who else MARGIN
    below = top + -(-len(scene.figures) // columns) * (_TILE + _GAP)
    canvas = Canvas(max(LOWEST, below + (_GRAPH if scene.ratings else -_GAP) + MARGIN))
    if scene.who:
        draw_honoured(canvas, scene.who, (54, 47), 64, palette.GOLD)
        canvas.text((104, 35 if scene.subtitle else 47), scene.who.name, 36, room=WIDTH - 120)
        canvas.text((104, 69), scene.subtitle, 22, palette.MINT, room=WIDTH - 120)
    width = (ROOM + _GAP) // columns - _GAP
    for place, (figure, caption) in enumerate(scene.figures):
        row, column = divmod(place, columns)
        x, y = MARGIN + column * (width + _GAP), top + row * (_TILE + _GAP)
        _draw_tile(canvas, x, y, width, figure, caption)
    if scene.ratings:
        canvas.plate(MARGIN, below, ROOM, _GRAPH)
        canvas.text((20, below + 24), scene.caption, 22, room=ROOM - 130)
        latest = str(scene.ratings[-1])
        canvas.text((WIDTH - 20, below + 24), latest, 32, palette.GOLD, "right", Font.SLAB)
        draw_rating_line(canvas, scene.ratings, below + 44, _GRAPH - 44)
    return canvas


def _draw_tile(canvas: Canvas, x: int, y: int, width: int, figure: str, caption: str) -> None:
    middle, room = x + width / 2, width - 12
    lines = caption_lines(caption, room)
    canvas.plate(x, y, width, _TILE)
    size = 38 if text_width(figure, 38, Font.SLAB) <= room else 28
    at = (middle, y + 39 - 7 * len(lines))
    canvas.text(at, figure, size, palette.GOLD, "middle", Font.SLAB, room)
    for place, line in enumerate(lines):
        down = 68 + 20 * (place - (len(lines) - 1) / 2)
        canvas.text((middle, y + down), line, _CAPTION, palette.MINT, "middle", room=room)


def caption_lines(caption: str, room: float) -> list[str]:
    """The caption on one line if it fits, and otherwise on two of about one length."""
    if text_width(caption, _CAPTION) <= room:
        return [caption]
    breaks = [at + 1 for at, letter in enumerate(caption[:-1]) if letter in " -"]
    ways = [[caption], *([caption[:at].rstrip(), caption[at:]] for at in breaks)]
    return min(ways, key=lambda way: max(text_width(line, _CAPTION) for line in way))
