"""Line charts: a match's running totals, and a player's ratings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from renderers import palette
from renderers.avatars import avatar, colour_of, ring
from renderers.canvas import MARGIN, ROOM, WIDTH, Canvas
from renderers.drawing import Box, Point, Sketch
from renderers.lettering import text_width
from renderers.palette import Colour
from renderers.scenes import Portrait, ScoreScene
from renderers.seats import number

_TEXT = 19
_GRID = palette.blend(palette.PLATE, palette.MINT, 0.16)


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


def draw_score_lines(canvas: Canvas, scene: ScoreScene, top: int, height: int) -> None:
    """Draw the seats' running totals.

    Each line ends at its seat's avatar and name, so that it can be read without its colour.
    """
    canvas.plate(MARGIN, top, ROOM, height)
    sketch = Sketch(WIDTH, height, 2)
    lines = [(0, *totals) for totals in zip(*scene.totals, strict=True)]
    values = [0, 10, scene.target or 0, *(total for line in lines for total in line)]
    side, faces = min(32, (height - 8) // max(1, len(lines))), WIDTH - 124
    box = (18, 20, faces - 40, height - 20)
    plot = _grid(canvas, sketch, top, box, values, len(scene.totals))
    if scene.target is not None:
        for x in range(round(plot.x(0)), round(plot.box[2]) - 8, 16):
            y = plot.y(scene.target)
            sketch.line([(x, y), (x + 9, y)], 2, palette.GOLD)
    ends = spread([plot.y(line[-1]) for line in lines], side, height - 4 - side / 2)
    colours = _line_colours(scene.seats)
    for line, y, colour in zip(lines, ends, colours, strict=False):
        points = plot.points(line)
        sketch.line([points[-1], (faces, y)], 1.5, colour)
        sketch.line(points, 4, colour)
        for point in points[1:] if len(points) <= 13 else points[-1:]:
            sketch.disc(point, 5, colour)
    canvas.put(sketch.finish(), 0, top)
    for who, y, colour in zip(scene.seats, ends, colours, strict=False):
        canvas.centre(ring(side, colour), (faces, top + y))
        canvas.centre(avatar(who, side - 4), (faces, top + y))
        canvas.text((faces + 20, top + y), who.name, _TEXT, room=90)


def _line_colours(seats: Sequence[Portrait]) -> list[Colour]:
    """A colour for each seat's line.

    It is the seat's usual one, unless an earlier seat has taken that.
    """
    colours: list[Colour] = []
    for who in seats:
        colours.append(next(c for c in (colour_of(who), *palette.PEOPLE) if c not in colours))
    return colours


def draw_rating_line(canvas: Canvas, ratings: Sequence[int], top: int, height: int) -> None:
    # One rating is a level line, and a small change should look small.
    line = ratings if len(ratings) > 1 else [*ratings, *ratings]
    values = [min(ratings) - 5, max(ratings) + 5]
    sketch, shade = Sketch(WIDTH, height, 2), Sketch(WIDTH, height, 1)
    plot = _grid(canvas, sketch, top, (20, 12, WIDTH - 28, height - 18), values, len(line) - 1)
    points = plot.points(line)
    left, _, right, floor = plot.box
    shade.polygon([(left, floor), *points, (right, floor)], (*palette.GOLD, 40))
    sketch.line(points, 4, palette.GOLD)
    sketch.disc(points[-1], 7, palette.GOLD)
    canvas.put(shade.finish(), 0, top)
    canvas.put(sketch.finish(), 0, top)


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


def _round_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _grid(
    canvas: Canvas, sketch: Sketch, top: int, box: Box, values: Sequence[int], last: int
) -> Plot:
    """Draws labelled lines that enclose the values, and returns the plot beside the labels."""
    left, high, right, low = box
    marks = ticks(min(values), max(values), max(2, int(low - high) // 26))
    left += max(text_width(number(mark), _TEXT) for mark in marks) + 10
    plot = Plot((left, high, right, low), marks[0], marks[-1], last)
    for mark in marks:
        y = plot.y(mark)
        sketch.line([(left, y), (right, y)], 1.5, _GRID)
        canvas.text((left - 8, top + y), number(mark), _TEXT, palette.MINT, "right")
    return plot
