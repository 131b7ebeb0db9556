"""The round picture of a person or a computer."""

import zlib
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

from renderers import palette
from renderers.courts import draw_robot
from renderers.drawing import Sketch, Sprite
from renderers.palette import Colour
from renderers.scenes import Portrait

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
    """The same name has the same colour in every picture."""
    return palette.PEOPLE[zlib.crc32(who.name.encode()) % len(palette.PEOPLE)]


@lru_cache(maxsize=256)
def avatar(who: Portrait, side: int, dither: bool = False) -> Sprite:
    """Their own picture, or else their initial. `dither` prepares it for an indexed canvas."""
    sketch, middle = Sketch(side, side), (side / 2, side / 2)
    if who.level is not None:
        draw_robot(sketch, who.level, (0, 0, side, side))
        return sketch.finish()
    sketch.disc(middle, side / 2, colour_of(who))
    if who.avatar is None:
        initial = next(filter(str.isalnum, who.name), "?").upper()[:1]
        sketch.text(middle, initial, side * 0.6, palette.PAPER)
        return sketch.finish()
    photo = Image.open(BytesIO(who.avatar)).resize((side, side), Image.Resampling.LANCZOS)
    photo = (palette.indexed(photo, dither=True) if dither else photo).convert("RGBA")
    photo.putalpha(sketch.finish().image.getchannel("A"))
    return Sprite(photo)


@lru_cache(maxsize=32)
def ring(side: int, colour: Colour) -> Sprite:
    """A disc that goes behind a slightly smaller avatar."""
    sketch = Sketch(side, side)
    sketch.disc((side / 2, side / 2), side / 2, colour)
    return sketch.finish()
