"""The score chart and the stats card. They are rare, so they are drawn afresh each time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from PIL import Image

from renderers import palette
from renderers.drawing import WIDTH, Box, Point, Sketch, text_width
from renderers.scenes import ScoreScene, StatsScene

_SCALE = 2
_TEXT = 22  # the size of axis labels and captions
_BADGE = 17  # the radius of a seat's number
_MARGIN = 16
_TILE_HEIGHT, _TILE_GAP = 118, 10
_GRAPH_HEIGHT = 230


@dataclass(frozen=True, slots=True)
class Plot:
    """Where values from `low` to `high`, at steps from 0 to `last`, fall in a box."""

    box: Box
    low: float
    high: float
    last: int

    def x(self, step: float) -> float:
        left, _, right, _ = self.box
        return left + (right - left) * (step / self.last if self.last else 1)

    def y(self, value: float) -> float:
        _, top, _, bottom = self.box
        return bottom - (bottom - top) * (value - self.low) / (self.high - self.low)

    def points(self, values: Sequence[int]) -> list[Point]:
        return [(self.x(step), self.y(value)) for step, value in enumerate(values)]


def draw_scores(scene: ScoreScene) -> Image.Image:
    height = 340
    sketch = Sketch(WIDTH, height, palette.SLATE, _SCALE)
    lines = [(0, *totals) for totals in zip(*scene.totals, strict=True)]
    hands = len(scene.totals)
    values = [0, 10, scene.target or 0, *(total for line in lines for total in line)]
    finals = [str(line[-1]) for line in lines]
    badges = WIDTH - _MARGIN - max((text_width(t, _TEXT) for t in finals), default=0) - _BADGE - 6
    plot = _grid(sketch, (_MARGIN, 28, badges - _BADGE - 20, height - 48), values, hands, 5)
    every = next(step for step in _round_steps() if hands <= 10 * step)
    for hand in range(every, hands + 1, every):
        sketch.text((plot.x(hand), height - 22), str(hand), _TEXT, palette.GREY)
    if scene.target is not None:
        _target(sketch, plot, scene.target)
    ends = spread([plot.y(line[-1]) for line in lines], 2 * _BADGE + 2, height - 48)
    for seat, (line, y) in enumerate(zip(lines, ends, strict=True)):
        colour, points = palette.SEATS[seat], plot.points(line)
        sketch.line([points[-1], (badges - _BADGE, y)], 1.5, colour)
        sketch.line(points, 4.5, colour)
        for point in points[1:] if hands <= 12 else points[-1:]:
            sketch.disc(point, 6, colour)
        sketch.disc((badges, y), _BADGE, colour)
        sketch.text((badges, y), str(seat + 1), _TEXT, palette.SLATE)
        sketch.text((badges + _BADGE + 6, y), finals[seat], _TEXT, colour, "l")
    return sketch.finish()


def draw_stats(scene: StatsScene) -> Image.Image:
    columns = 2 if len(scene.figures) in (2, 4) else min(3, max(1, len(scene.figures)))
    rows = -(-len(scene.figures) // columns)
    below = _MARGIN + rows * (_TILE_HEIGHT + _TILE_GAP)
    height = max(160, below + (_GRAPH_HEIGHT if scene.ratings else _MARGIN - _TILE_GAP))
    sketch = Sketch(WIDTH, height, palette.SLATE, _SCALE)
    pitch = (WIDTH - 2 * _MARGIN + _TILE_GAP) / columns
    for place, (figure, caption) in enumerate(scene.figures):
        row, column = divmod(place, columns)
        corner = (_MARGIN + column * pitch, _MARGIN + row * (_TILE_HEIGHT + _TILE_GAP))
        _tile(sketch, corner, pitch - _TILE_GAP, figure, caption)
    if scene.ratings:
        _ratings(sketch, scene, below, height)
    return sketch.finish()


def spread(places: Sequence[float], apart: float, last: float) -> list[float]:
    """The places, moved so that they are this far apart and none is past `last`."""
    moved = list(places)
    order = sorted(range(len(moved)), key=moved.__getitem__)
    least = float("-inf")
    for which in order:
        moved[which] = max(moved[which], least)
        least = moved[which] + apart
    for which in reversed(order):
        moved[which] = min(moved[which], last)
        last = moved[which] - apart
    return moved


def ticks(low: int, high: int, most: int) -> range:
    """Round values that enclose `low` and `high`, in at most `most` steps and at least one."""
    step = next(s for s in _round_steps() if -(-high // s) - low // s <= most)
    first = low // step * step
    return range(first, max(high, first + 1) + step, step)


def fitted(text: str, width: float, size: int) -> tuple[list[str], int]:
    """The text on one line or two, and the largest size up to `size` at which it fits."""
    if text_width(text, size) <= width:
        return [text], size
    breaks = [at + 1 for at, letter in enumerate(text[:-1]) if letter in " -"]
    ways = [[text], *([text[:at].rstrip(), text[at:]] for at in breaks)]
    lines = min(ways, key=lambda way: max(text_width(line, size) for line in way))
    return lines, min(_size_to_fit(line, width, size) for line in lines)


def _size_to_fit(text: str, width: float, size: int) -> int:
    return max(1, min(size, int(width / max(text_width(text, 1), 0.1))))


def _round_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _grid(sketch: Sketch, box: Box, values: Sequence[int], last: int, most: int) -> Plot:
    """Draws labelled lines that enclose the values, and returns the plot beside the labels."""
    marks = ticks(min(values), max(values), most)
    left, top, right, bottom = box
    left += max(text_width(str(mark), _TEXT) for mark in marks) + 12
    plot = Plot((left, top, right, bottom), marks[0], marks[-1], last)
    for mark in marks:
        y = plot.y(mark)
        sketch.line([(left, y), (right, y)], 2, palette.TILE)
        sketch.text((left - 12, y), str(mark), _TEXT, palette.GREY, "r")
    return plot


def _target(sketch: Sketch, plot: Plot, target: int) -> None:
    left, _, right, _ = plot.box
    y, text = plot.y(target), f"⚑ {target}"
    start = round(left + text_width(text, _TEXT)) + 14
    sketch.line([(left, y), (start, y)], _TEXT, palette.SLATE)  # rubs out the grid
    sketch.text((left + 4, y), text, _TEXT, palette.PAPER, "l")
    for x in range(start, round(right) - 8, 18):
        sketch.line([(x, y), (x + 10, y)], 2, palette.PAPER)


def _tile(sketch: Sketch, corner: Point, width: float, figure: str, caption: str) -> None:
    left, top = corner
    middle, room = left + width / 2, width - 14
    sketch.box((left, top, left + width, top + _TILE_HEIGHT), 12, palette.TILE)
    sketch.text((middle, top + 36), figure, _size_to_fit(figure, room, 42), palette.PAPER)
    lines, size = fitted(caption, room, _TEXT - 2)
    for number, line in enumerate(lines):
        y = top + 86 + 23 * (number - (len(lines) - 1) / 2)
        sketch.text((middle, y), line, size, palette.GREY)


def _ratings(sketch: Sketch, scene: StatsScene, top: int, bottom: int) -> None:
    ratings, right = scene.ratings, WIDTH - _MARGIN - 8
    latest = str(ratings[-1])
    sketch.text((right + 4, top + 20), latest, 28, palette.GOLD, "r")
    size = _size_to_fit(scene.caption, right - _MARGIN - text_width(latest, 28) - 16, _TEXT)
    sketch.text((_MARGIN, top + 20), scene.caption, size, palette.PAPER, "l")
    # One rating is a level line, and a small change should look small.
    line = ratings if len(ratings) > 1 else ratings * 2
    values = [min(ratings) - 5, max(ratings) + 5]
    plot = _grid(sketch, (_MARGIN, top + 60, right, bottom - 24), values, len(line) - 1, 4)
    points = plot.points(line)
    left, _, _, floor = plot.box
    shade = palette.blend(palette.SLATE, palette.GOLD, 1 / 6)
    sketch.polygon([(left, floor), *points, (right, floor)], shade)
    sketch.line(points, 4, palette.GOLD)
    sketch.disc(points[-1], 7, palette.GOLD)
