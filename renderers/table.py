"""The table: the stock and the pile, with the numbered melds flowing around them."""

from PIL import Image

from renderers import fans, palette, sprites
from renderers.drawing import WIDTH
from renderers.faces import face_of, faces_in
from renderers.fans import MARGIN, PAD, ROOM, Fan, Row
from renderers.scenes import TableScene
from renderers.sprites import LARGE, SMALL, TINY, Size

_PLACE = LARGE.width + 6  # the width that the stock or the pile takes
_ROWS_BESIDE = 2  # of melds, beside the stock


def draw_table(scene: TableScene) -> Image.Image:
    piles = _PLACE * (2 if scene.has_pile else 1) + 2
    size, rows = _layout(scene, piles)
    beside = fans.rows_height(_ROWS_BESIDE, size)
    image, y = fans.felt(fans.rows_height(max(len(rows), _ROWS_BESIDE), size) if rows else beside)
    x = MARGIN if rows else (WIDTH - piles) // 2
    _paste_piles(image, scene, x + 2, y + (beside - LARGE.height) // 2)
    for number, row in enumerate(rows):
        fans.paste_row(image, row, MARGIN + (piles if number < _ROWS_BESIDE else 0), y, size)
        y += fans.row_height(size) + fans.GAP
    return image


def _layout(scene: TableScene, piles: int) -> tuple[Size, list[Row]]:
    """Small cards while the melds fit beside the stock, and after that tiny ones."""
    melds = [
        Fan(faces_in(meld, scene.look), palette.WELL, place + 1, place in scene.changed)
        for place, meld in enumerate(scene.melds)
    ]

    def room(row: int) -> int:
        return ROOM - piles if row < _ROWS_BESIDE else ROOM

    if melds and all(meld.width(SMALL) <= room(0) for meld in melds):
        rows = fans.wrap(melds, SMALL, room)
        if len(rows) <= _ROWS_BESIDE:
            return SMALL, rows
    return TINY, fans.wrap(melds, TINY, room)


def _paste_piles(image: Image.Image, scene: TableScene, x: int, y: int) -> None:
    if scene.stock:
        image.paste(sprites.card_back(LARGE), (x, y))
        ink, ground = palette.PAPER, palette.BACK
    else:
        image.paste(sprites.empty_place(LARGE), (x, y))
        ink, ground = palette.MINT, palette.WELL
    count = sprites.label(str(scene.stock), LARGE.width - 4 * PAD, 40, ink, ground)
    image.paste(count, (x + 2 * PAD, y + LARGE.height // 2 - 17))
    if scene.top is not None:
        top = Fan([face_of(scene.top, scene.look)])
        fans.paste_cards(image, top, x + _PLACE, y, LARGE, LARGE.width)
    elif scene.has_pile:
        image.paste(sprites.empty_place(LARGE), (x + _PLACE, y))
