"""The middle of the table: the stock and the pile, with the numbered melds flowing around them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from renderers import cards, palette, shapes
from renderers.canvas import MARGIN, ROOM, WIDTH, Canvas, sign
from renderers.cards import Size
from renderers.drawing import Point
from renderers.faces import Face, face_of, faces_in
from renderers.scenes import Look, TableScene
from rummy_bot.engine.cards import JOKER, card_of
from rummy_bot.engine.melds import Meld

_LEAST = Size(24, 37)  # A smaller card is a strip, which shows a rank or a suit but not both.
_GAP, _PAD, _MARK = 4, 3, 28
_CAPTION, _CAPTION_WIDTH = 22, 76
# The sizes of the piles and of the melds, from the roomiest to the most crowded.
STYLES = (
    (Size(62, 88), Size(38, 62)),
    (Size(62, 88), Size(32, 54)),
    (Size(52, 74), Size(27, 42)),
    (Size(42, 62), _LEAST),
    (Size(42, 62), Size(24, 26)),
    (Size(36, 54), Size(20, 24)),
)


class Fan(NamedTuple):
    """A numbered meld, or a stretch of a pile that lies spread out."""

    faces: tuple[Face, ...]
    size: Size
    number: int = 0
    marked: bool = False

    @property
    def tab(self) -> int:
        """The width of the meld's number."""
        return 0 if not self.number else 16 if self.number < 10 else 24

    @property
    def width(self) -> int:
        return self.tab + len(self.faces) * self.size.width + 2 * _PAD

    @property
    def height(self) -> int:
        return self.size.height + 2 * (_PAD if self.size.height > _LEAST.height else _PAD - 1)


class TableLayout(NamedTuple):
    scene: TableScene
    piles: Size
    size: Size
    fans: list[tuple[Fan, int, int]]  # Each has its left edge and its top.
    height: int

    def draw(self, canvas: Canvas, top: int, bottom: int) -> None:
        """Draws the table in the middle of the room that it has."""
        top += (bottom - top - self.height) // 2
        width, height = _piles_room(self.scene, self.piles)
        left = MARGIN if self.fans else (WIDTH - width) // 2
        is_beside_all = not self.scene.spread and all(x > MARGIN for _, x, _ in self.fans)
        lowered = (self.height - height) // 2 if is_beside_all else 0
        _draw_piles(canvas, self.scene, self.piles, left, top + lowered)
        if is_beside_all:
            top += (self.height - max((y + f.height for f, _, y in self.fans), default=0)) // 2
        for fan, x, y in self.fans:
            _draw_fan(canvas, fan, x, top + y)
        depth = len(self.scene.spread)
        for fan, x, y in (placed for placed in self.fans if not placed[0].number):
            for place in range(len(fan.faces)):
                at = (x + _PAD + (place + 0.5) * fan.size.width, top + y + fan.height)
                _mark(canvas, self.scene, depth, at)
                depth -= 1


def table_layouts(scene: TableScene) -> Iterator[TableLayout]:
    """The ways to show the table, from the largest cards to the smallest."""
    for piles, size in STYLES:
        indent, beside = _piles_room(scene, piles)
        placed = list(_spread(scene, _LEAST if _is_strip(size) else size, indent))
        x, y = MARGIN + indent, placed[-1][2] + placed[-1][0].height + _GAP if placed else 0
        if y >= beside:
            x = MARGIN
        for place, meld in enumerate(scene.melds):
            fan = Fan(
                _faces(meld, scene.look, _is_strip(size)), size, place + 1, place in scene.changed
            )
            width = fan.width
            while x + width > MARGIN + ROOM:
                y += fan.height + _GAP - 1
                x = MARGIN + (indent if y < beside else 0)
            placed.append((fan, x, y))
            x += width + _GAP
        height = max(beside, placed[-1][2] + placed[-1][0].height if placed else 0)
        yield TableLayout(scene, piles, size, placed, height)


def fitted_table(scene: TableScene, room: int, most: int) -> TableLayout:
    """The largest cards that fit the room.

    If none do, the table takes up to `most` to keep its cards whole, and only then shows strips.
    """
    for layout in table_layouts(scene):
        if layout.height <= (room if layout.size.height > _LEAST.height else most):
            break
    return layout


def _is_strip(size: Size) -> bool:
    return size.height < _LEAST.height


def _spread(scene: TableScene, size: Size, indent: int) -> Iterator[tuple[Fan, int, int]]:
    faces = tuple(face_of(card, scene.look) for card in scene.spread)
    most = (ROOM - indent - 2 * _PAD) // size.width
    for row, start in enumerate(range(0, len(faces), most)):
        fan = Fan(faces[start : start + most], size)
        yield fan, MARGIN + indent, row * (fan.height - 1)


@lru_cache(maxsize=2048)
def _faces(meld: Meld, look: Look, as_strip: bool) -> tuple[Face, ...]:
    """The faces of a meld.

    A narrow strip shows a run as its ranks and then its suit, and a set as its rank and its suits.
    """
    faces = faces_in(meld, look)
    if not as_strip:
        return faces
    if meld.suit is not None:
        return (*faces, face_of(card_of(1, meld.suit), look)._replace(rank=""))
    rank = next(face for face, card in zip(faces, meld.cards, strict=True) if card != JOKER)
    return (rank._replace(ink=palette.BLACK), *(face._replace(rank="") for face in faces))


def _piles_room(scene: TableScene, size: Size) -> tuple[int, int]:
    """The width and height of the stock, its caption, and a pile that isn't spread."""
    width = (size.width + 6) * (2 if scene.has_pile and not scene.spread else 1) + 2
    if not scene.caption:
        return width, size.height + cards.DROP + _PAD
    return max(width, _CAPTION_WIDTH), size.height + _PAD + _CAPTION


def _draw_piles(canvas: Canvas, scene: TableScene, size: Size, left: int, top: int) -> None:
    room = _piles_room(scene, size)[0] - 4
    sprites = [cards.stock(size, scene.stock)]
    if scene.has_pile and not scene.spread:
        face = None if scene.top is None else face_of(scene.top, scene.look)
        sprites.append(cards.indexed_card(face, size) if face else cards.empty_place(size).indexed)
    x = left + (room - len(sprites) * (size.width + 6) + 6) // 2
    for place, sprite in enumerate(sprites):
        canvas.put(sprite, x + place * (size.width + 6), top + _PAD)
    for place in range(len(sprites)):
        corner = x + (place + 1) * (size.width + 6) - 14, top + size.height // 8
        _mark(canvas, scene, place, corner)
    if scene.caption:
        at = (left + room / 2, top + _PAD + size.height + _CAPTION / 2 + 3)
        canvas.text(at, scene.caption, 19, palette.MINT, "middle", room=room)


def _mark(canvas: Canvas, scene: TableScene, depth: int, at: Point) -> None:
    """Draws a review's cross or tick, if this card of the stock or the pile has one."""
    if depth == scene.played:
        canvas.centre(sign(shapes.CROSS, _MARK, palette.PAPER, palette.RED), at)
    elif depth == scene.better:
        canvas.centre(sign(shapes.TICK, _MARK, palette.PAPER, palette.GREEN), at)


def _draw_fan(canvas: Canvas, fan: Fan, x: int, y: int) -> None:
    tab, height = fan.tab, fan.height
    if fan.number:
        rim = palette.GOLD if fan.marked else None
        canvas.plate(x, y, fan.width, height, rim, radius=7)
        at = (x + _PAD + tab / 2, y + height / 2)
        canvas.text(at, str(fan.number), 21, rim or palette.MINT, "middle", room=tab)
    canvas.fan(fan.faces, fan.size, x + _PAD + tab, y + (height - fan.size.height) // 2)
