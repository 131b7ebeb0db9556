"""A picture in the making: the felt, and what is pasted on it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from PIL import Image, ImageOps

from renderers import cards, palette
from renderers.cards import Size
from renderers.drawing import IndexedSprite, Paint, Point, Sketch, Sprite, inked
from renderers.faces import Face
from renderers.lettering import Font, shortened, text_mask
from renderers.palette import Colour

WIDTH = 604  # A phone shows a picture 302 points wide, so this is two pixels for each point.
MARGIN = 6
ROOM = WIDTH - 2 * MARGIN
LOWEST = 152  # Discord crops a picture that is a mere strip.
_NARROWEST = 0.85  # Text is narrowed to this share of its width before it is cut short.

Align = Literal["left", "middle", "right"]


class Canvas:
    """A picture on felt. With `indexed`, it keeps to the palette and is cheap to encode."""

    def __init__(self, height: int, indexed: bool = False) -> None:
        self.image = _kept_felt(height, True).copy() if indexed else _stretched_felt(height, False)
        self.height, self.indexed = height, indexed

    def put(self, sprite: Sprite | IndexedSprite, x: float, y: float) -> None:
        if self.indexed and isinstance(sprite, Sprite):
            sprite = sprite.indexed
        mask = sprite.mask if isinstance(sprite, IndexedSprite) else sprite.image
        self.image.paste(sprite.image, (round(x), round(y)), mask)

    def centre(self, sprite: Sprite | IndexedSprite, at: Point) -> None:
        self.put(sprite, at[0] - sprite.width / 2, at[1] - sprite.height / 2)

    def fill(self, top: int, bottom: int, colour: Colour) -> None:
        """Paints a band across the whole width."""
        self.image.paste(_index_of(colour) if self.indexed else colour, (0, top, WIDTH, bottom))

    def plate(
        self,
        x: float,
        y: float,
        width: int,
        height: int,
        rim: Colour | None = None,
        *,
        paint: Paint = palette.PLATE,
        radius: int = 12,
    ) -> None:
        make = _indexed_plate if self.indexed else plate
        self.put(make(width, height, paint, rim, radius), x, y)

    def bar(self, x: float, y: float, width: int) -> None:
        """The gold bar under cards that make a meld."""
        self.plate(x, y, width, 4, paint=palette.GOLD)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour = palette.PAPER,
        align: Align = "left",
        font: Font = Font.PLAIN,
        room: float = WIDTH,
    ) -> int:
        """Writes a line whose capitals are centred on the height of `at`, and returns its width."""
        sprite = (indexed_label if self.indexed else label)(text, size, colour, font, int(room))
        shift = {"left": 0, "middle": sprite.width / 2, "right": sprite.width}[align]
        self.put(sprite, at[0] - shift, at[1] - sprite.height / 2)
        return sprite.width

    def fan(self, faces: Sequence[Face], size: Size, x: float, y: float) -> None:
        """Lays cards side by side."""
        make = cards.indexed_card if self.indexed else cards.card
        for place, face in enumerate(faces):
            self.put(make(face, size), x + place * size.width, y)


@lru_cache(maxsize=256)
def indexed_label(
    text: str, size: int, colour: Colour, font: Font = Font.PLAIN, room: int = WIDTH
) -> IndexedSprite:
    return inked(_lettering(text, size, font, room), colour)


def label(
    text: str, size: int, colour: Colour, font: Font = Font.PLAIN, room: int = WIDTH
) -> Sprite:
    mask = _lettering(text, size, font, room)
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return Sprite(image)


@lru_cache(maxsize=1536)
def _lettering(text: str, size: int, font: Font, room: int) -> Image.Image:
    """A label's lettering, which is slow to draw and the same in every colour."""
    return text_mask(shortened(text, size, room / _NARROWEST, font), size, font, max(1, room))


@lru_cache(maxsize=256)
def _indexed_plate(
    width: int, height: int, paint: Paint, rim: Colour | None, radius: int
) -> IndexedSprite:
    return plate(width, height, paint, rim, radius).indexed


def plate(
    width: int,
    height: int,
    paint: Paint = palette.PLATE,
    rim: Colour | None = None,
    radius: int = 12,
) -> Sprite:
    """A rounded box. Only its ends are drawn, and its middle is one column stretched."""
    radius = min(radius, height // 2, (width - 1) // 2)
    narrow = 2 * radius + 1
    sketch = Sketch(narrow, height)
    sketch.box((0, 0, narrow, height), radius, rim or paint)
    if rim:
        sketch.box((2.5, 2.5, narrow - 2.5, height - 2.5), radius - 2.5, paint)
    ends = sketch.finish().image
    image = ends.crop((radius, 0, radius + 1, height)).resize((width, height), 0)
    image.paste(ends.crop((0, 0, radius, height)))
    image.paste(ends.crop((radius + 1, 0, narrow, height)), (width - radius, 0))
    return Sprite(image)


@lru_cache(maxsize=32)
def sign(path: str, side: int, colour: Colour, disc: Colour | None = None) -> Sprite:
    """A shape from `shapes.py`, by itself or on a disc."""
    sketch, inset = Sketch(side, side), side * 0.24 if disc else 0
    if disc:
        sketch.disc((side / 2, side / 2), side / 2, palette.PLATE)
        sketch.disc((side / 2, side / 2), side / 2 - 1.5, disc)
    sketch.shape(path, (inset, inset, side - inset, side - inset), colour)
    return sketch.finish()


@cache
def _felt(indexed: bool) -> Image.Image:
    """Green cloth under a lamp: light in the middle and darker towards the corners."""
    distance = Image.radial_gradient("L").resize((WIDTH, WIDTH), Image.Resampling.BILINEAR)
    felt = ImageOps.colorize(distance, palette.FELT_LIGHT, palette.FELT_DARK, palette.FELT)
    return palette.indexed(felt) if indexed else felt


def _stretched_felt(height: int, indexed: bool) -> Image.Image:
    return _felt(indexed).resize((WIDTH, height), Image.Resampling.NEAREST)


# A felt in full colour would take a megabyte to keep.
_kept_felt = lru_cache(maxsize=8)(_stretched_felt)


@lru_cache(maxsize=16)
def _index_of(colour: Colour) -> int:
    return palette.indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]
