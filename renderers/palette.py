"""The colours of every picture, and the 256 of them that the pictures of a game in play use.

Those pictures are drawn on every tap, and one byte for each pixel makes their PNGs several times
cheaper to encode.
"""

from itertools import product

from PIL import Image

Colour = tuple[int, int, int]

FELT_LIGHT = (34, 128, 94)
FELT = (22, 100, 76)
FELT_DARK = (12, 72, 58)
PLATE = (8, 48, 40)  # Names, numbers and the hand lie on this.
SHADOW = (4, 28, 24)
MINT = (168, 216, 196)
GOLD = (252, 204, 84)
BRASS = (188, 136, 44)
SILVER = (204, 216, 224)
BRONZE = (220, 148, 92)
WOOD = (148, 88, 40)

PAPER = (255, 253, 246)
NEW_PAPER = (255, 232, 150)
JOKER_PAPER = (238, 226, 255)
BACK = (140, 28, 52)
SKIN = (248, 208, 168)

BLACK = (24, 28, 40)
RED = (212, 28, 48)
BLUE = (20, 96, 216)
GREEN = (8, 132, 60)
PURPLE = (116, 48, 200)
STEEL = (68, 84, 108)

# A person without an avatar gets one of these, and so does each line of a chart.
PEOPLE = (
    (72, 156, 236),
    (240, 132, 44),
    (224, 92, 156),
    (152, 120, 236),
    (32, 176, 176),
    (148, 176, 48),
)

# A smooth edge needs the shades between the two colours that meet there: (one, other, steps).
_BLENDS = (
    (FELT_LIGHT, FELT, 7),
    (FELT, FELT_DARK, 7),
    (FELT_DARK, PLATE, 3),
    (PLATE, SHADOW, 2),
    *((ink, PAPER, 7) for ink in (BLACK, RED)),
    *((ink, PAPER, 5) for ink in (BLUE, GREEN)),
    *((ink, NEW_PAPER, 4) for ink in (BLACK, RED, BLUE, GREEN)),
    (PURPLE, JOKER_PAPER, 5),
    *((PLATE, ink, 6) for ink in (PAPER, GOLD, MINT)),
    (PLATE, WOOD, 3),
    (BACK, GOLD, 5),
    (BACK, PAPER, 4),
    (GOLD, PAPER, 3),
    (BRASS, GOLD, 2),
    (SKIN, WOOD, 3),
    (STEEL, PAPER, 4),
    *((person, PAPER, 3) for person in PEOPLE),
    *((person, PLATE, 2) for person in PEOPLE),
)
_FOR_AVATARS = product((12, 72, 132, 192, 248), repeat=3)


def blend(one: Colour, other: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


_SHADES = (blend(one, other, n / steps) for one, other, steps in _BLENDS for n in range(steps + 1))
COLOURS = tuple(dict.fromkeys((*_SHADES, *_FOR_AVATARS)))
_SWATCH = Image.new("P", (1, 1))
_SWATCH.putpalette(bytes(channel for colour in COLOURS for channel in colour))


def indexed(image: Image.Image, dither: bool = False) -> Image.Image:
    """An RGB image in the palette's nearest colours."""
    method = Image.Dither.FLOYDSTEINBERG if dither else Image.Dither.NONE
    return image.quantize(palette=_SWATCH, dither=method)
