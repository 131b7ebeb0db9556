"""Smooth shapes. Drawing them is slow, so they are kept as sprites and pasted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from PIL import Image, ImageDraw

from renderers import palette
from renderers.lettering import Font, text_mask
from renderers.palette import Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # The sides are left, top, right and bottom.
Paint = Colour | tuple[int, int, int, int]  # A fourth channel is the opacity.

_CURVE_STEPS = 10
_VISIBLE = bytes(255 * (opacity >= 48) for opacity in range(256))


@dataclass(frozen=True, slots=True, eq=False)
class IndexedSprite:
    """A sprite in the palette's colours. It takes a third of the memory, so many can be cached."""

    image: Image.Image
    mask: Image.Image

    def __post_init__(self) -> None:
        # Pasting copies only the indices, and each sprite's own palette would take a kilobyte.
        self.image.palette = None

    @property
    def width(self) -> int:
        return self.image.size[0]

    @property
    def height(self) -> int:
        return self.image.size[1]


class Sprite:
    """A small RGBA image that is drawn once and pasted often. Nothing may change it."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.width, self.height = image.size

    @cached_property
    def indexed(self) -> IndexedSprite:
        """The sprite in the palette's colours.

        A palette has no half-transparent pixels, so the edges are blended with a plate's colour.
        """
        flat = Image.new("RGB", self.image.size, palette.PLATE)
        flat.paste(self.image, mask=self.image)
        return IndexedSprite(palette.indexed(flat), self.image.getchannel("A").point(_VISIBLE, "1"))


def inked(mask: Image.Image, colour: Colour) -> IndexedSprite:
    """The indexed sprite of a shape in one colour. It looks each pixel up, which is much quicker
    than `Sprite.indexed`."""
    opacities = mask.tobytes()
    return IndexedSprite(
        Image.frombytes("P", mask.size, opacities.translate(_indices(colour))),
        Image.frombytes("1", mask.size, opacities.translate(_VISIBLE), "raw", "1;8"),
    )


@cache
def _indices(colour: Colour) -> bytes:
    """The palette's index for each opacity of this colour."""
    ramp = Image.new("RGBA", (256, 1), colour)
    ramp.putalpha(Image.frombytes("L", ramp.size, bytes(range(256))))
    return Sprite(ramp).indexed.image.tobytes()


class Sketch:
    """A drawing that is made large and then shrunk, because Pillow's shapes have jagged edges."""

    def __init__(self, width: int, height: int, scale: int = 3) -> None:
        self._scale = scale
        self._image = Image.new("RGBA", (width * scale, height * scale))
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, radius: float, paint: Paint) -> None:
        left, top, right, bottom = (round(side * self._scale) for side in box)
        corners = (left, top, right - 1, bottom - 1)
        self._draw.rounded_rectangle(corners, round(radius * self._scale), paint)

    def disc(self, centre: Point, radius: float, paint: Paint) -> None:
        x, y = centre
        self.box((x - radius, y - radius, x + radius, y + radius), radius, paint)

    def dashed_ring(self, centre: Point, radius: float, width: float, paint: Paint) -> None:
        x, y = centre
        corners = self._enlarged([(x - radius, y - radius), (x + radius, y + radius)])
        for angle in range(0, 360, 24):
            self._draw.arc(corners, angle, angle + 14, paint, round(width * self._scale))

    def line(self, points: Sequence[Point], width: float, paint: Paint) -> None:
        self._draw.line(self._enlarged(points), paint, round(width * self._scale), "curve")

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        self._draw.polygon(self._enlarged(points), paint)

    def shape(self, path: str, box: Box, paint: Paint) -> None:
        """Fills a path from `shapes.py`, whose square of 100 by 100 is stretched over the box."""
        left, top, right, bottom = box
        across, down = (right - left) / 100, (bottom - top) / 100
        for outline in _outlines(path):
            self.polygon([(left + x * across, top + y * down) for x, y in outline], paint)

    def text(
        self,
        centre: Point,
        text: str,
        size: float,
        colour: Colour,
        font: Font = Font.PLAIN,
        room: float | None = None,
    ) -> None:
        narrowed = round(room * self._scale) if room else None
        mask = text_mask(text, round(size * self._scale), font, narrowed, smooth=1)
        x, y = self._enlarged([centre])[0]
        self._draw.bitmap((round(x - mask.width / 2), round(y - mask.height / 2)), mask, colour)

    def finish(self) -> Sprite:
        return Sprite(self._image.reduce(self._scale))

    def _enlarged(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


@cache
def _outlines(path: str) -> list[list[Point]]:
    """Reads SVG's commands M, L and C, and O for a circle's centre and radius."""
    outlines: list[list[Point]] = []
    for command, text in re.findall(r"([MLCO])([^MLCO]+)", path):
        numbers = [float(each) for each in text.split()]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if command == "O":
            points = [points[0] + numbers[2] * 1j ** (step / 8) for step in range(32)]
        elif command == "C":
            start, (pull, push, end) = complex(*outlines[-1][-1]), points
            shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
            points = [
                (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * pull + t * push) + t**3 * end
                for t in shares
            ]
        if command in "MO":
            outlines.append([])
        outlines[-1] += [(point.real, point.imag) for point in points]
    return outlines
