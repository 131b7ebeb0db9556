"""Reads cards back from a picture's pixels, so a card that is covered or cut off goes missing."""

from io import BytesIO
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image

from renderers import cards
from renderers.cards import Size
from renderers.faces import face_of
from renderers.pictures import draw, render
from renderers.scenes import Look
from rummy_bot.engine.cards import DECK, JOKER


class Seen(NamedTuple):
    y: int
    x: int
    name: str  # A new card is `[6C]`, and a joker that stands for a ten is `*10`.
    size: Size


def picture(scene):
    return Image.open(BytesIO(render(scene)))


def places(image, part):
    """Every (y, x) at which the whole of a smaller image of the same mode shows."""
    pixels, wanted, depth = image.tobytes(), part.tobytes(), len(image.getbands())
    width, stride = part.width * depth, image.width * depth
    lines = [wanted[start : start + width] for start in range(0, len(wanted), width)]
    key = max(range(len(lines)), key=lambda y: len(set(lines[y])))
    found, at = [], -1
    while (at := pixels.find(lines[key], at + 1)) >= 0:
        corner = at - key * stride
        if all(pixels.startswith(line, corner + y * stride) for y, line in enumerate(lines)):
            found.append((corner // stride, corner % stride // depth))
    return found


def cards_seen(scene):
    """Each card whose face shows, but for its edges and the foot that a mark may cover."""
    look = getattr(scene, "table", scene).look
    with (
        patch.object(cards, "card", wraps=cards.card) as drawn,
        patch.object(cards, "indexed_card", wraps=cards.indexed_card) as indexed,
    ):
        image = draw(scene)
    names, seen = _names(look), []
    for face, size in {call.args for call in drawn.call_args_list + indexed.call_args_list}:
        sprite, edge = cards.card(face, size), size.radius
        whole = sprite.indexed.image if image.mode == "P" else sprite.image.convert("RGB")
        foot = size.height - (22 if size.height > 70 else 3)
        part = whole.crop((edge, 1, size.width - edge, foot))
        name = names.get(face) or f"<{face.rank}>"
        seen += [Seen(y - 1 + size.height, x - edge, name, size) for y, x in places(image, part)]
    # A new card is raised, and a tray's cards are short, so rows are told by a coarse measure.
    rows = []
    for each in sorted(seen):
        if not rows or each.y - rows[-1][0].y > 20:
            rows.append([])
        rows[-1].append(each)
    return [each for row in rows for each in sorted(row, key=lambda each: each.x)]


def read(scene):
    return " ".join(each.name for each in cards_seen(scene))


def _names(look):
    names = {face_of(card, look): repr(card) for card in (*DECK, JOKER)}
    names |= {face_of(card, look, True): f"[{card!r}]" for card in (*DECK, JOKER)}
    for card in DECK[:13]:
        rank = face_of(card, look).rank
        names[face_of(JOKER, Look())._replace(rank=rank)] = f"*{rank}"
    return names
