"""The table: the stock and the pile, with the numbered melds flowing around them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from renderers import fans, palette, sprites
from renderers.drawing import WIDTH
from renderers.faces import Face, face_of, faces_in
from renderers.fans import GAP, MARGIN, PAD, ROOM, Fan, Row
from renderers.scenes import Look, TableScene
from renderers.sprites import HELD, LARGE, MEDIUM, SMALL, STRIP, TINY, Size
from rummy_bot.engine.cards import JOKER, card_of
from rummy_bot.engine.melds import Meld

_USUAL_HEIGHT, _GREATEST_HEIGHT = 148, 480  # of the public picture's content
# The sizes of the piles and of the melds, from the roomiest to the most crowded.
_STYLES = (
    (LARGE, MEDIUM),
    (LARGE, SMALL),
    (HELD, TINY),
    (SMALL, TINY),
    (MEDIUM, STRIP),
    (SMALL, STRIP),
)
_SPREAD_STYLES = (
    (MEDIUM, SMALL),
    (MEDIUM, TINY),
    (SMALL, SMALL),
    (SMALL, TINY),
    (TINY, TINY),
    (TINY, STRIP),
)


class TableLayout(NamedTuple):
    scene: TableScene
    piles: Size
    spread: list[Row]
    size: Size
    melds: list[Row]

    @property
    def height(self) -> int:
        melds = fans.rows_height(len(self.melds), self.size)
        if self.spread:
            return fans.rows_height(len(self.spread), self.piles) + GAP + melds
        return max(self.piles.height + sprites.DROP, melds)

    def paste(self, image: Image.Image, y: int) -> None:
        scene, piles, size = self.scene, self.piles, self.size
        indent, beside = _indent(scene, piles), _rows_beside(scene, piles, size)
        if self.spread:
            _paste_stock(image, scene.stock, MARGIN + 2, y + PAD, piles)
            for row in self.spread:
                fans.paste_row(image, row, MARGIN + indent, y, piles)
                y += fans.row_height(piles) + GAP
        else:
            around = min(self.height, fans.rows_height(beside, size))
            x = MARGIN + 2 if self.melds else (WIDTH - indent) // 2
            _paste_piles(image, scene, x, y + max(0, around - piles.height) // 2, piles)
            y += (self.height - fans.rows_height(len(self.melds), size)) // 2
        for number, row in enumerate(self.melds):
            x = MARGIN + (indent if number < beside else 0)
            for meld in (_drawn(fan, size) for fan in row):
                image.paste(meld, (x, y))
                x += meld.width + GAP
            y += fans.row_height(size) + GAP


def draw_table(scene: TableScene) -> Image.Image:
    layouts = list(table_layouts(scene))
    # This picture may grow, so it keeps whole cards for as long as it can.
    whole = [each for each in layouts if each.size is not STRIP]
    fitting = (each for each in whole if each.height <= _USUAL_HEIGHT)
    layout = next(fitting, whole[-1] if whole[-1].height <= _GREATEST_HEIGHT else layouts[-1])
    image, y = fans.felt(layout.height)
    layout.paste(image, y)
    return image


def table_layouts(scene: TableScene) -> Iterator[TableLayout]:
    """The ways to show the table, from the largest cards to the smallest."""
    marked = scene.changed
    for piles, size in _SPREAD_STYLES if scene.spread else _STYLES:
        melds = [
            Fan(_faces(meld, scene.look, size is STRIP), palette.WELL, place + 1, place in marked)
            for place, meld in enumerate(scene.melds)
        ]
        narrow, beside = ROOM - _indent(scene, piles), _rows_beside(scene, piles, size)
        if any(meld.width(size) > (narrow if beside else ROOM) for meld in melds):
            continue
        pile = Fan([face_of(card, scene.look) for card in scene.spread])
        spread = [[part] for part in fans.split(pile, piles, narrow)]
        yield TableLayout(scene, piles, spread, size, _wrapped(melds, size, narrow, beside))


@lru_cache(maxsize=2048)
def _faces(meld: Meld, look: Look, as_strip: bool) -> tuple[Face, ...]:
    return tuple(_strip(meld, look) if as_strip else faces_in(meld, look))


@lru_cache(maxsize=768)
def _drawn(fan: Fan, size: Size) -> Image.Image:
    """A meld lies unchanged through many pictures, so it is pasted together only once."""
    image = palette.blank(fan.width(size), fans.row_height(size), palette.FELT)
    fans.paste_row(image, [fan], 0, 0, size)
    return image


def _wrapped(melds: list[Fan], size: Size, narrow: int, beside: int) -> list[Row]:
    return fans.wrap(melds, size, lambda row: narrow if row < beside else ROOM)


def _indent(scene: TableScene, piles: Size) -> int:
    """The width that the stock, and a pile that isn't spread, take."""
    return (piles.width + 6) * (2 if scene.has_pile and not scene.spread else 1) + 2


def _rows_beside(scene: TableScene, piles: Size, size: Size) -> int:
    """How many rows of melds lie beside the stock."""
    return 0 if scene.spread else -(-(piles.height + GAP) // (fans.row_height(size) + GAP))


def _strip(meld: Meld, look: Look) -> list[Face]:
    """A meld at half the height: a run's ranks and then its suit, a set's rank and then suits."""
    faces = faces_in(meld, look)
    if meld.suit is not None:
        return [*faces, face_of(card_of(1, meld.suit), look)._replace(rank="")]
    rank = next(face for face, card in zip(faces, meld.cards, strict=True) if card != JOKER)
    return [rank._replace(ink=palette.BLACK), *(face._replace(rank="") for face in faces)]


def _paste_piles(image: Image.Image, scene: TableScene, x: int, y: int, size: Size) -> None:
    _paste_stock(image, scene.stock, x, y, size)
    x += size.width + 6
    if scene.top is not None:
        fans.paste_cards(image, Fan([face_of(scene.top, scene.look)]), x, y, size, size.width)
    elif scene.has_pile:
        image.paste(sprites.empty_place(size), (x, y))


def _paste_stock(image: Image.Image, stock: int, x: int, y: int, size: Size) -> None:
    ink, ground = (palette.PAPER, palette.BACK) if stock else (palette.MINT, palette.WELL)
    image.paste(sprites.card_back(size) if stock else sprites.empty_place(size), (x, y))
    rim = size.radius - 1
    count = sprites.label(str(stock), size.width - 2 * rim - 1, size.rank, ink, ground)
    image.paste(count, (x + rim + 1, y + size.height // 2 - size.rank * 2 // 5))
