"""Cards as sprites: their faces in every size, their back, and the face for a button."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from renderers import palette, shapes
from renderers.courts import draw_figure
from renderers.drawing import Box, IndexedSprite, Sketch, Sprite
from renderers.faces import Face
from renderers.lettering import CAPITAL, Font
from renderers.palette import Colour

DROP = 2  # A card's shadow falls this far below it.
EMOJI = 128


class Size(NamedTuple):
    """How much of a card shows. Its proportions decide how the face is laid out."""

    width: int
    height: int

    @property
    def radius(self) -> int:
        return max(3, min(self.width // 7, self.height // 11))


@lru_cache(maxsize=1536)
def indexed_card(face: Face, size: Size) -> IndexedSprite:
    return IndexedSprite(card(face, size).indexed.image, _outline(size))


@lru_cache(maxsize=64)
def _outline(size: Size) -> Image.Image:
    """The mask that all cards of one size share."""
    return _blank(size, palette.PAPER).finish().indexed.mask


def card(face: Face, size: Size) -> Sprite:
    width, height = size
    sketch = _blank(size, face.paper)
    if height < 36:
        _one_sign(sketch, face, size)
    elif width >= 0.66 * height and height >= 70:
        _whole_face(sketch, face, size)
    else:
        _narrow_face(sketch, face, size)
    return sketch.finish()


def _blank(size: Size, paper: Colour) -> Sketch:
    """An empty card.

    A hairline of the background shows at each side, which parts it from its neighbours.
    """
    (width, height), radius = size, size.radius
    sketch = Sketch(width, height + DROP)
    sketch.box((0.7, radius, width - 0.7, height + DROP), radius, palette.SHADOW)
    sketch.box((0.7, 0, width - 0.7, height), radius, paper)
    return sketch


def _square(middle: float, top: float, side: float) -> Box:
    return middle - side / 2, top, middle + side / 2, top + side


def _rank(sketch: Sketch, face: Face, box: Box) -> None:
    left, top, right, bottom = box
    centre, size = ((left + right) / 2, (top + bottom) / 2), (bottom - top) / CAPITAL
    if not face.rank:
        sketch.shape(face.suit, _square(centre[0], top - 1, bottom - top + 3), face.ink)
        return
    # The slab's digits are too wide for two of them to share a card's corner.
    font = Font.PLAIN if face.rank == "10" else Font.SLAB
    sketch.text(centre, face.rank, size, face.ink, font, right - left)


def _one_sign(sketch: Sketch, face: Face, size: Size) -> None:
    _rank(sketch, face, (1, 4.5, size.width - 1, size.height - 4.5))


def _narrow_face(sketch: Sketch, face: Face, size: Size) -> None:
    """Draw a narrow card's face.

    The rank stands over the suit, and a tall card has its figure below them.
    """
    width, height = size
    middle, is_tall = width / 2, height >= 90
    rank = height * (0.28 if is_tall else 0.35)
    suit = min(height * (0.26 if is_tall else 0.37), width - 7)
    top = height * (0.075 if is_tall else 0.1)
    _rank(sketch, face, (1.5, top, width - 1.5, top + rank))
    below = top + rank + height * (0.075 if is_tall else 0.1)
    if is_tall and face.figure is None:
        suit = min(height * 0.4, width - 7)
        sketch.shape(face.suit, _square(middle, height * 0.66 - suit / 2, suit), face.ink)
    elif face.rank:
        sketch.shape(face.suit, _square(middle, below, suit), face.ink)
    if face.figure is not None and (is_tall or not face.rank):
        side = min(width - 4, height * (0.3 if face.rank else 0.5))
        draw_figure(sketch, face.figure, _square(middle, height - side, side), face.ink)


def _whole_face(sketch: Sketch, face: Face, size: Size) -> None:
    """Draw a whole card's face.

    The rank and the suit stand side by side, over the figure or a large suit.
    """
    width, height = size
    top, rank, suit = height * 0.08, height * 0.28, height * 0.21
    _rank(sketch, face, (width * 0.06, top, width * 0.58, top + rank))
    if face.rank:
        sketch.shape(face.suit, _square(width * 0.76, top + (rank - suit) / 2, suit), face.ink)
    if face.figure is None:
        sketch.shape(face.suit, _square(width / 2, height * 0.46, height * 0.45), face.ink)
    else:
        side = height * 0.58
        box = _square(width / 2, height - side, side)
        draw_figure(sketch, face.figure, box, face.ink)


@lru_cache(maxsize=16)
def back(size: Size) -> Sprite:
    """A card's back: a gold lattice around a medallion with room for the stock's count."""
    width, height = size
    sketch, rim = _blank(size, palette.PAPER), max(2, width / 18)
    sketch.box((rim + 0.7, rim, width - rim - 0.7, height - rim), size.radius - 2, palette.BACK)
    pitch, thread = (width - 2 * rim) / 5, palette.blend(palette.BACK, palette.GOLD, 0.6)
    reach = int((height / 2 - rim) / pitch - 0.5)
    for row in range(-reach, reach + 1):
        for column in range(-2, 3):
            x, y = width / 2 + column * pitch, height / 2 + (row - 0.4) * pitch
            sketch.shape(shapes.DIAMOND, _square(x, y, pitch * 0.8), thread)
    centre, radius = (width / 2, height / 2), width / 2 - rim - 1
    sketch.disc(centre, radius, palette.GOLD)
    sketch.disc(centre, radius - 1.5, palette.BACK)
    return sketch.finish()


@lru_cache(maxsize=256)
def stock(size: Size, count: int) -> IndexedSprite:
    sketch = Sketch(size.width, size.height + DROP)
    ink, room = palette.PAPER if count else palette.MINT, size.width * 0.7
    centre = (size.width / 2, size.height / 2)
    sketch.text(centre, str(count), size.width * 0.5, ink, room=room)
    image = (back(size) if count else empty_place(size)).image.copy()
    image.alpha_composite(sketch.finish().image)
    return Sprite(image).indexed


@lru_cache(maxsize=16)
def empty_place(size: Size) -> Sprite:
    sketch = Sketch(size.width, size.height + DROP)
    sketch.box((0, 0, *size), size.radius, palette.blend(palette.PLATE, palette.MINT, 0.5))
    sketch.box((2, 2, size.width - 2, size.height - 2), size.radius - 2, palette.FELT_DARK)
    return sketch.finish()


def button_face(face: Face, selected: bool) -> Sprite:
    """A card's face for a button.

    It shows at 22 pixels, so the rank and the suit fill the whole square.

    A selected card has a tick in its top right corner.
    """
    sketch = Sketch(EMOJI, EMOJI)
    sketch.box((0, 0, EMOJI, EMOJI), 18, palette.GOLD if selected else face.paper)
    if face.rank:
        _rank(sketch, face, (3, 10, 71, 76))
        sketch.shape(face.suit, (62, 60, 124, 122), face.ink)
    else:
        sketch.shape(face.suit, (6, 30, 96, 120) if selected else (14, 12, 114, 112), face.ink)
    if selected:
        sketch.box((74, 0, EMOJI, 54), 16, palette.PLATE)
        sketch.shape(shapes.TICK, (80, 6, 122, 48), palette.PAPER)
    return sketch.finish()
