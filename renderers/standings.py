"""A night's standings, and its podium. These are the only pictures that hold names."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from renderers import palette
from renderers.drawing import WIDTH, Sketch, font, text_width
from renderers.scenes import Ranked, StandingsScene

MOST_ROWS = 32
PODIUM_PLACES = 3

_SCALE = 2
_MARGIN = 14
_ONE_COLUMN = 10  # rows, beyond which there are two columns
_PODIUM_HEIGHT = 300
_MEDALS = {1: palette.GOLD, 2: palette.GREY, 3: palette.SEATS[1]}
_UNASSIGNED = "\U0010ffff"


def legible(name: str) -> str:
    """As much of a name as the font can draw, or nothing if that would lose most of its letters."""
    composed = unicodedata.normalize("NFKC", name)
    plain = "".join(c for c in composed if not unicodedata.combining(c))
    kept = " ".join("".join(c if _is_drawable(c) else " " for c in plain).split())
    letters, kept_letters = (sum(map(str.isalnum, text)) for text in (plain, kept))
    return kept if 2 * kept_letters > letters else ""


@lru_cache(maxsize=4096)
def _is_drawable(letter: str) -> bool:
    # Pillow's basic layout neither joins letters nor sets them from right to left.
    if unicodedata.bidirectional(letter) in ("R", "AL") or not letter.isprintable():
        return False
    if unicodedata.category(letter).startswith("M"):
        return False
    drawn, missing = (font(16).getmask(each) for each in (letter, _UNASSIGNED))
    return bytes(drawn) != bytes(missing)


def draw_standings(scene: StandingsScene) -> Image.Image:
    podium = scene.rows[:PODIUM_PLACES] if scene.podium else ()
    rows = scene.rows[len(podium) :]
    columns = 1 if len(rows) <= (_ONE_COLUMN // 2 if podium else _ONE_COLUMN) else 2
    size, pitch = (30, 54) if columns == 1 else (25, 42)
    down = -(-len(rows) // columns)
    top = _MARGIN + (_PODIUM_HEIGHT if podium else 0)
    sketch = Sketch(WIDTH, top + down * pitch + (_MARGIN - 4 if rows else 0), palette.SLATE, _SCALE)
    _podium(sketch, podium)
    width = (WIDTH - _MARGIN) / columns - _MARGIN
    for number, row in enumerate(rows):
        left, y = _MARGIN + number // down * (width + _MARGIN), top + number % down * pitch
        sketch.box((left, y, left + width, y + pitch - 4), 10, palette.TILE)
        _row(sketch, row, left, left + width, y + pitch / 2 - 2, size)
    return sketch.finish()


def _row(sketch: Sketch, row: Ranked, left: float, right: float, y: float, size: int) -> None:
    badge = left + size * 0.95
    if medal := row.points and _MEDALS.get(row.place):
        sketch.disc((badge, y), size * 0.68, medal)
    sketch.text((badge, y), str(row.place), size - 2, palette.SLATE if medal else palette.GREY)
    points, start = str(row.points), left + size * 2
    sketch.text((right - 10, y), points, size, palette.GOLD, "r")
    room = right - 20 - text_width(points, size) - start
    sketch.text((start, y), _shortened(row.name, room, size), size, palette.PAPER, "l")


def _podium(sketch: Sketch, rows: Sequence[Ranked]) -> None:
    """The winner stands in the middle, and equals stand equally high."""
    width, floor = (WIDTH - 2 * _MARGIN) / PODIUM_PLACES, _PODIUM_HEIGHT
    order = [rows[each] for each in (1, 0, 2) if each < len(rows)]
    for number, row in enumerate(order):
        middle = WIDTH / 2 + width * (number - (len(order) - 1) / 2)
        top = floor - 225 + 45 * (row.place - 1)
        step = (middle - width / 2 + 5, top, middle + width / 2 - 5, floor)
        sketch.box(step, 14, _MEDALS[row.place])
        sketch.text((middle, top + 46), str(row.place), 60, palette.SLATE)
        sketch.text((middle, top + 104), str(row.points), 30, palette.SLATE)
        size = next((s for s in (34, 28) if text_width(row.name, s) <= width - 8), 23)
        sketch.text((middle, top - 30), _shortened(row.name, width - 8, size), size, palette.PAPER)


def _shortened(name: str, room: float, size: int) -> str:
    ways = (name, *(name[:end].rstrip() + "…" for end in reversed(range(len(name)))))
    return next((way for way in ways if text_width(way, size) <= room), "")
