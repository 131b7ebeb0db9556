"""The small pieces that card pictures are pasted from, each drawn once.

A palette has no half-transparent pixels, so every sprite is an opaque rectangle that is told what
lies behind it. To keep them few, a card is up to three: its blank, its index and its figure.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from renderers import palette
from renderers.drawing import Sketch, lettering, symbol
from renderers.faces import Face
from renderers.palette import Colour

DROP = 2  # how far a card's shadow falls below it
FIGURE = 42
POINTER = 14  # its height
CAP = 12  # the width of a well's rounded end


class Size(NamedTuple):
    width: int
    height: int
    step: int  # the least of a covered card that must show
    radius: int
    top: int  # above the index
    rank: int  # the heights of the rank, with room for a tail, and of the suit
    suit: int  # 0 for a strip, whose cards show a rank or a suit but not both

    @property
    def margin(self) -> int:
        """Between the card's left edge and its index."""
        return (self.radius + 1) // 2


LARGE = Size(width=96, height=120, step=39, radius=8, top=15, rank=41, suit=35)
HELD = Size(width=84, height=108, step=39, radius=8, top=9, rank=41, suit=35)
MEDIUM = Size(width=60, height=88, step=42, radius=7, top=8, rank=38, suit=32)
SMALL = Size(width=44, height=61, step=37, radius=6, top=6, rank=26, suit=22)
TINY = Size(width=35, height=55, step=30, radius=5, top=5, rank=23, suit=21)
STRIP = Size(width=31, height=27, step=27, radius=4, top=3, rank=23, suit=0)


@cache
def blank_card(
    size: Size, paper: Colour, marked: bool, ground: Colour, under: Colour | None
) -> Image.Image:
    """A card with nothing printed on it. `under` is the paper of a card that it overlaps."""
    sketch = Sketch(size.width, size.height + DROP, ground)
    if under:
        _card(sketch, size, -size.width // 2, under, marked=False)
    _card(sketch, size, 0, paper, marked)
    return sketch.finish()


def _card(sketch: Sketch, size: Size, left: int, paper: Colour, marked: bool) -> None:
    right, bottom, radius = left + size.width, size.height, size.radius
    sketch.box((left, radius, right, bottom + DROP), radius, palette.SHADOW)
    sketch.box((left, 0, right, bottom), radius, palette.EDGE)
    sketch.box((left + 1.5, 0, right, bottom), radius - 0.5, palette.GOLD if marked else paper)
    if marked:
        rim = size.margin
        sketch.box((left + rim, rim, right - rim, bottom - rim), radius - rim, paper)


def index(size: Size, face: Face) -> Image.Image:
    """The rank over the suit, narrow enough to show on a covered card."""
    return _index(face, size.step - size.margin - 2, size.rank, size.suit)


@cache
def _index(face: Face, width: int, rank: int, suit: int) -> Image.Image:
    if not suit:
        text = label if face.rank else sign_of
        return text(face.rank or face.sign, width, rank - 2 * (not face.rank), face.ink, face.paper)
    below = rank + rank // 13
    image = palette.blank(width, below + suit, face.paper)
    if face.rank:
        image.paste(label(face.rank, width, rank, face.ink, face.paper))
    sign = sign_of(face.sign, width, suit, face.ink, face.paper)
    image.paste(sign, (0, below if face.rank else 0))
    return image


sign_of = cache(symbol)
label = lru_cache(maxsize=1024)(lettering)


@cache
def well_ends(height: int, colour: Colour, rim: Colour) -> tuple[Image.Image, ...]:
    """A well's left end, one column of its middle, and its right end."""
    width = 2 * CAP + 1
    sketch = Sketch(width, height, palette.FELT)
    sketch.box((0, 0, width, height), 11, rim)
    sketch.box((3, 3, width - 3, height - 3), 8, colour)
    image = sketch.finish()
    cuts = ((0, CAP), (CAP, CAP + 1), (CAP + 1, width))
    return tuple(image.crop((left, 0, right, height)) for left, right in cuts)


@cache
def card_back(size: Size) -> Image.Image:
    """A lattice around a plain band, which takes the stock's count."""
    width, height = size.width, size.height
    sketch = Sketch(width, height + DROP, palette.FELT)
    _card(sketch, size, 0, palette.PAPER, marked=False)
    rim = size.radius - 3
    sketch.box((rim + 1, rim, width - rim, height - rim), 4, palette.BACK)
    rows = (16, 29)[: (height - 56) // 26]
    for y in (*rows, *(height - each for each in rows)):
        for column in range(-(width // 36), width // 36 + 1):
            x = (width + 1) / 2 + 15 * column
            diamond = [(x - 6, y), (x, y - 6), (x + 6, y), (x, y + 6)]
            sketch.polygon(diamond, palette.BACK_PATTERN)
    return sketch.finish()


@cache
def pointer(width: int, paper: Colour) -> Image.Image:
    """An arrowhead that points from a card in the hand up to the table."""
    sketch = Sketch(width, POINTER, paper)
    sketch.polygon([(1, POINTER), (width / 2, 0), (width - 1, POINTER)], palette.GREEN)
    return sketch.finish()


@cache
def empty_place(size: Size) -> Image.Image:
    sketch = Sketch(size.width, size.height, palette.FELT)
    outline = palette.blend(palette.WELL, palette.MINT, 1 / 3)
    sketch.box((0, 0, size.width, size.height), size.radius, outline)
    sketch.box((2, 2, size.width - 2, size.height - 2), size.radius - 2, palette.WELL)
    return sketch.finish()


@cache
def crown() -> Image.Image:
    sketch = Sketch(52, 44, palette.FELT)
    tips = [(4, 11), (26, 4), (48, 11)]
    sketch.polygon([(9, 35), tips[0], (17, 22), tips[1], (35, 22), tips[2], (43, 35)], palette.GOLD)
    for tip in tips:
        sketch.disc(tip, 3.5, palette.GOLD)
    sketch.box((9, 38, 43, 43), 2, palette.GOLD)
    return sketch.finish()


@cache
def seat_badge(seat: int) -> Image.Image:
    sketch = Sketch(44, 44, palette.FELT)
    sketch.disc((22, 22), 21.5, palette.SEATS[seat])
    sketch.text((22, 22), str(seat + 1), 28, palette.SLATE)
    return sketch.finish()
