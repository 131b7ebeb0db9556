"""Avatars for the demo, whose people and bot have none on Discord."""

from io import BytesIO

from PIL import Image, ImageDraw

# Each is drawn on a square of 512 pixels, and reduced to smooth its edges.
_SIDE, _REDUCTION = 512, 4
_LOOKS = (  # Each look has the colours of a background, a shirt, skin and hair.
    ("#f6b44b", "#2f5fa8", "#f3c9a5", "#5a3420"),
    ("#7cc4e8", "#c8433a", "#8d5a3b", "#1f1a1a"),
    ("#ee8fa8", "#2d7a5b", "#e8b48a", "#b5481f"),
    ("#a995e8", "#f0d05a", "#b97a50", "#2b2020"),
    ("#8fd6a8", "#6a4aa0", "#f7d7bd", "#dcae45"),
    ("#f08a5d", "#33394a", "#6b4430", "#dcdcdc"),
)
_INK = "#22222a"


def portrait(number: int) -> bytes:
    background, shirt, skin, hair = _LOOKS[number % len(_LOOKS)]
    image = Image.new("RGB", (_SIDE, _SIDE), background)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((122, 66, 390, 400 if number % 2 else 280), 130, hair)
    draw.ellipse((76, 380, 436, 680), shirt)
    draw.ellipse((146, 120, 366, 386), skin)
    draw.chord((136, 90, 376, 310), 180, 350, hair)
    for x in (212, 300):
        draw.ellipse((x - 13, 238, x + 13, 268), _INK)
    draw.arc((208, 262, 304, 336), 25, 155, _INK, 11)
    return _png(image)


def bot_portrait() -> bytes:
    """A fan of three cards on felt."""
    image = Image.new("RGB", (_SIDE, _SIDE), "#17694a")
    card = Image.new("RGBA", image.size)
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((166, 116, 346, 376), 22, "#fffdf6", _INK, 6)
    draw.polygon([(256, 176), (306, 246), (256, 316), (206, 246)], "#cc2936")
    for degrees in (20, 0, -20):
        turned = card.rotate(degrees, Image.Resampling.BICUBIC, center=(256, 460))
        image.paste(turned, mask=turned)
    return _png(image)


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.reduce(_REDUCTION).save(file, "PNG")
    return file.getvalue()
