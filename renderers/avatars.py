"""The round picture of a person or a computer."""

import zlib
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

from renderers import palette
from renderers.courts import draw_robot
from renderers.drawing import IndexedSprite, Sketch, Sprite
from renderers.palette import Colour
from renderers.scenes import Portrait
from rummy_bot.engine.levels import Level

THUMBNAIL = 128


def thumbnail(png: bytes) -> bytes:
    """A downloaded avatar as a JPEG of a few kilobytes. Raises OSError if it isn't a PNG."""
    with Image.open(BytesIO(png), formats=["PNG"]) as opened:
        image = ImageOps.fit(opened.convert("RGBA"), (THUMBNAIL, THUMBNAIL))
    flat, kept = Image.new("RGB", image.size, palette.STEEL), BytesIO()
    flat.paste(image, mask=image)
    flat.save(kept, "JPEG", quality=88)
    return kept.getvalue()


def colour_of(who: Portrait) -> Colour:
    """The colour behind an initial. The same name has the same colour in every picture."""
    return palette.PEOPLE[zlib.crc32(who.name.encode()) % len(palette.PEOPLE)]


def avatar(who: Portrait, side: int) -> Sprite:
    """A person's own picture, or else their initial."""
    if who.level is not None:
        return _robot(who.level, side)
    if who.avatar is None:
        return _initial(next(filter(str.isalnum, who.name), "?").upper()[:1], colour_of(who), side)
    photo = _photo(who.avatar, side).convert("RGBA")
    photo.putalpha(ring(side, palette.PAPER).image.getchannel("A"))
    return Sprite(photo)


def indexed_avatar(who: Portrait, side: int) -> IndexedSprite:
    if who.avatar is None or who.level is not None:
        return avatar(who, side).indexed
    return _dithered(who.avatar, side)


@lru_cache(maxsize=32)
def _robot(level: Level, side: int) -> Sprite:
    sketch = Sketch(side, side)
    draw_robot(sketch, level, (0, 0, side, side))
    return sketch.finish()


@lru_cache(maxsize=256)
def _initial(letter: str, colour: Colour, side: int) -> Sprite:
    sketch, middle = Sketch(side, side), (side / 2, side / 2)
    sketch.disc(middle, side / 2, colour)
    sketch.text(middle, letter, side * 0.6, palette.PAPER)
    return sketch.finish()


def _photo(jpeg: bytes, side: int) -> Image.Image:
    return Image.open(BytesIO(jpeg)).resize((side, side), Image.Resampling.LANCZOS)


@lru_cache(maxsize=1024)
def _dithered(jpeg: bytes, side: int) -> IndexedSprite:
    """An avatar in the palette's colours.

    Every panel shows these, and they are small enough to cache for everyone who is playing.
    """
    image = palette.indexed(_photo(jpeg, side), dither=True)
    return IndexedSprite(image, ring(side, palette.PAPER).indexed.mask)


@lru_cache(maxsize=32)
def ring(side: int, colour: Colour) -> Sprite:
    """A disc that goes behind a slightly smaller avatar."""
    sketch = Sketch(side, side)
    sketch.disc((side / 2, side / 2), side / 2, colour)
    return sketch.finish()
