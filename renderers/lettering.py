"""The two fonts: measuring text, fitting it, and knowing what they can't draw."""

import unicodedata
from enum import StrEnum
from functools import lru_cache
from importlib.resources import as_file, files

from PIL import Image, ImageDraw, ImageFont

CAPITAL = 0.711  # In both fonts, a capital's height is this share of the font's size.
_UNASSIGNED = "\U0010ffff"


class Font(StrEnum):
    PLAIN = "RobotoCondensed-Bold.ttf"
    SLAB = "RobotoSlab-Bold.otf"


@lru_cache(maxsize=10)  # Each size takes about 300 KB.
def _loaded(font: Font, size: int) -> ImageFont.FreeTypeFont:
    with as_file(files("renderers") / "fonts" / font.value) as path:
        # The basic layout is in every build of Pillow, so the spacing is the same everywhere.
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: int, font: Font = Font.PLAIN) -> float:
    return _loaded(font, 100).getlength(text) * size / 100


def text_mask(
    text: str, size: int, font: Font, room: int | None = None, smooth: int = 2
) -> Image.Image:
    """One line with its capitals centred in the mask, narrowed if it is wider than `room`.

    It is drawn `smooth` times as large and shrunk, because hinting bends small letters.
    """
    large, height = _loaded(font, smooth * size), 2 * round(size * 0.7)
    width = int(large.getlength(text) / smooth) + 2
    mask = Image.new("L", (smooth * width, smooth * height))
    baseline = smooth * (height + size * CAPITAL) / 2
    ImageDraw.Draw(mask).text((mask.width / 2, baseline), text, 255, large, "ms")
    return mask.resize((max(1, min(width, room or width)), height), Image.Resampling.HAMMING)


def shortened(text: str, size: int, room: float, font: Font = Font.PLAIN) -> str:
    ways = (text, *(text[:end].rstrip() + "…" for end in reversed(range(1, len(text)))))
    return next((way for way in ways if text_width(way, size, font) <= room), text[:1])


@lru_cache(maxsize=4096)
def legible(name: str) -> str:
    """As much of a name as the font can draw, or nothing if that would lose most of its letters."""
    composed = unicodedata.normalize("NFKC", name)
    plain = "".join(c for c in composed if not unicodedata.combining(c))
    kept = " ".join("".join(c if _is_drawable(c) else " " for c in plain).split())
    letters, kept_letters = (sum(map(str.isalnum, text)) for text in (plain, kept))
    return kept if 2 * kept_letters > letters else ""


@lru_cache(maxsize=4096)
def _is_drawable(letter: str) -> bool:
    if not letter.isprintable() or unicodedata.category(letter).startswith("M"):
        return False
    drawn, missing = (_loaded(Font.PLAIN, 16).getmask(each) for each in (letter, _UNASSIGNED))
    return bytes(drawn) != bytes(missing)
