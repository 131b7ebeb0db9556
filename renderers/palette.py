"""The one palette of every picture, which makes pasting a copy of bytes and the PNG small."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

FELT = (28, 100, 72)
WELL = (12, 60, 44)  # the hollow that a meld lies in
SHADOW = (4, 36, 28)
TRAY = (176, 108, 44)
DEADWOOD = (148, 40, 52)
MINT = (184, 224, 204)
GOLD = (252, 200, 56)

PAPER = (252, 252, 248)
MARKED_PAPER = (252, 236, 164)
JOKER_PAPER = (236, 224, 252)
EDGE = (72, 84, 88)
BACK = (36, 68, 148)
BACK_PATTERN = (84, 120, 200)

BLACK = (24, 28, 36)
RED = (204, 24, 44)
BLUE = (16, 92, 212)
GREEN = (8, 128, 56)
PURPLE = (116, 44, 196)

SLATE = (32, 36, 44)  # behind the charts
TILE = (48, 56, 68)
GREY = (176, 184, 196)

# In the order of scenes.SEAT_MARKS.
SEATS = (
    (84, 172, 236),
    (244, 144, 12),
    (120, 192, 88),
    (176, 140, 224),
    (252, 216, 88),
    (240, 76, 92),
)

# A smooth edge needs the shades between the two colours that meet there: (one, other, steps).
_BLENDS = (
    *((ink, paper, 7) for ink in (BLACK, RED, BLUE, GREEN) for paper in (PAPER, MARKED_PAPER)),
    (PURPLE, JOKER_PAPER, 7),
    *((ground, SHADOW, 3) for ground in (FELT, TRAY, DEADWOOD)),
    *((ground, PAPER, 7) for ground in (WELL, TRAY, DEADWOOD, BACK)),
    *((ground, FELT, 3) for ground in (WELL, TRAY, DEADWOOD, EDGE, BACK)),
    *((ground, GOLD, 6) for ground in (FELT, WELL, SLATE, PAPER)),
    (MINT, WELL, 6),
    (BACK, BACK_PATTERN, 3),
    (SLATE, TILE, 2),
    (TILE, GREY, 6),
    *((seat, SLATE, 6) for seat in SEATS),
    *((seat, WELL, 3) for seat in SEATS),
)


def blend(one: Colour, other: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


COLOURS = tuple(
    dict.fromkeys(
        blend(one, other, step / steps)
        for one, other, steps in _BLENDS
        for step in range(steps + 1)
    )
)
CHANNELS = bytes(channel for colour in COLOURS for channel in colour)
_SWATCH = Image.new("P", (1, 1))
_SWATCH.putpalette(CHANNELS)


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the palette's nearest colours."""
    return image.quantize(palette=_SWATCH, dither=Image.Dither.NONE)


@cache
def index_of(colour: Colour) -> int:
    """Found as a sprite's pixels are, so that a filled area meets a sprite without a seam."""
    return indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]


def blank(width: int, height: int, colour: Colour) -> Image.Image:
    image = Image.new("P", (width, height), index_of(colour))
    image.putpalette(CHANNELS)
    return image
