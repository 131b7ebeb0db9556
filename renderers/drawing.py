"""Smooth shapes and lettering. Slow, so card pictures use it only to make their sprites."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import as_file, files

from PIL import Image, ImageDraw, ImageFont

from renderers.palette import Colour, indexed

WIDTH = 680  # of every picture: two pixels for each point of a phone's message

# Lettering for sprites is drawn this large and then shrunk.
_MASTER, _BASELINE, _CAPITAL = 100, 100, 73

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


@lru_cache(maxsize=16)
def font(size: int) -> ImageFont.FreeTypeFont:
    with as_file(files("renderers") / "fonts" / "DejaVuSans-Bold.ttf") as path:
        # The basic layout is in every build of Pillow, so the spacing is the same everywhere.
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: int) -> float:
    return font(_MASTER).getlength(text) * size / _MASTER


class Sketch:
    """Draws enlarged and then shrinks, because Pillow's shapes have jagged edges."""

    def __init__(self, width: int, height: int, ground: Colour, scale: int = 4) -> None:
        self._scale = scale
        self._image = Image.new("RGB", (width * scale, height * scale), ground)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        left, top, right, bottom = (round(side * self._scale) for side in box)
        self._draw.rounded_rectangle(
            (left, top, right - 1, bottom - 1), round(radius * self._scale), colour
        )

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse(
            self._enlarged([(x - radius, y - radius), (x + radius, y + radius)]), colour
        )

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        self._draw.line(self._enlarged(points), colour, round(width * self._scale), "curve")

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon(self._enlarged(points), colour)

    def text(self, at: Point, text: str, size: int, colour: Colour, align: str = "m") -> None:
        """One line, with its capitals centred on `at`; `align` is l, m or r."""
        baseline = self._enlarged([(at[0], at[1] + size * 0.365)])[0]
        self._draw.text(baseline, text, colour, font(size * self._scale), align + "s")

    def finish(self) -> Image.Image:
        return indexed(self._image.reduce(self._scale))

    def _enlarged(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def lettering(text: str, width: int, height: int, ink: Colour, ground: Colour) -> Image.Image:
    """Capitals or digits, narrowed if too wide. The lowest fifth is for the tail of a Q."""
    shape = _shape(text)
    scale = height * 0.8 / _CAPITAL
    if text == "J":  # this font's J hangs below the line, where it would touch the suit
        shape = shape.resize((shape.width + 6, _BASELINE + 4))
        shape = shape.crop((0, -5, shape.width, shape.height))
    top = _BASELINE - _CAPITAL - 2  # round letters overshoot the others
    shape = shape.crop((0, top, shape.width, top + round(height / scale)))
    return _stamped(shape, min(width, round(shape.width * scale)), width, height, ink, ground)


def symbol(sign: str, width: int, height: int, ink: Colour, ground: Colour) -> Image.Image:
    """A suit or other sign, as high as the box."""
    shape = _shape(sign)
    shape = shape.crop(shape.getbbox())
    natural = round(shape.width * height / shape.height)
    return _stamped(shape, min(width, natural), width, height, ink, ground)


def _shape(text: str) -> Image.Image:
    """The text as a mask with no margin at its sides."""
    mask = Image.new("L", (_MASTER * (len(text) + 1), _BASELINE + 30))
    x = 20.0
    for letter in text:
        ImageDraw.Draw(mask).text((x, _BASELINE), letter, 255, font(_MASTER), "ls")
        x += text_width(letter, _MASTER) - 4  # set tight, so that a 10 needs less narrowing
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop((left, 0, right, mask.height))


def _stamped(
    shape: Image.Image, inked: int, width: int, height: int, ink: Colour, ground: Colour
) -> Image.Image:
    image = Image.new("RGB", (width, height), ground)
    mask = shape.resize((inked, height), Image.Resampling.LANCZOS)
    image.paste(ink, ((width - inked) // 2, 0), mask)
    return indexed(image)
