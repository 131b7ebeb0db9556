"""Reads cards back from a picture's pixels, so a card that is covered or cut off goes missing."""

from io import BytesIO

from PIL import Image

from renderers import sprites
from renderers.faces import face_of
from renderers.pictures import render
from renderers.scenes import Look
from rummy_bot.engine.cards import DECK, JOKER


def picture(scene):
    return Image.open(BytesIO(render(scene)))


def places(image, sprite):
    """Every (y, x) at which the whole sprite shows."""
    pixels, wanted, width = image.tobytes(), sprite.tobytes(), sprite.width
    lines = [wanted[start : start + width] for start in range(0, len(wanted), width)]
    key = max(range(len(lines)), key=lambda y: len(set(lines[y])))
    found, at = [], -1
    while (at := pixels.find(lines[key], at + 1)) >= 0:
        corner = at - key * image.width
        if all(pixels.startswith(line, corner + y * image.width) for y, line in enumerate(lines)):
            found.append(divmod(corner, image.width))
    return found


def read(scene, sizes=(sprites.LARGE, sprites.MEDIUM, sprites.SMALL, sprites.TINY)):
    """The cards in reading order: `[6C]` if marked, and `*10` for a joker that stands for a ten."""
    look, image = getattr(scene, "table", scene).look, picture(scene)
    names = {face_of(card, look): repr(card) for card in (*DECK, JOKER)}
    names |= {face_of(card, look, True): f"[{card!r}]" for card in (*DECK, JOKER)}
    for card in DECK[:13]:
        rank = face_of(card, look).rank
        names[face_of(JOKER, Look())._replace(rank=rank)] = f"*{rank}"
    seen = {}
    for size in sizes:
        for face, name in names.items():
            for place in places(image, sprites.index(size, face)):
                seen.setdefault(place, name)  # a joker's index is the same when it is marked
    return " ".join(name for _, name in sorted(seen.items()))
