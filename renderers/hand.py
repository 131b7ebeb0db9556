"""A player's hand, and the example melds of the rules: large cards in centred rows."""

from PIL import Image

from renderers import fans, palette
from renderers.drawing import WIDTH
from renderers.faces import face_of, faces_in
from renderers.fans import ROOM, Fan, Row
from renderers.scenes import HandScene, MeldsScene
from renderers.sprites import LARGE, SMALL, Size

# Cards get narrower before they take a second row, so 14 need only one however they are grouped.
_SIZES = tuple(LARGE._replace(width=width) for width in (LARGE.width, 72, 60, 52, 48))
_AIR = 3  # beyond the least step, so that an index keeps clear of the next card


def draw_hand(scene: HandScene) -> Image.Image:
    return _draw(_hand_fans(scene), _SIZES, most_rows=2)


def draw_melds(scene: MeldsScene) -> Image.Image:
    melds = [Fan(faces_in(meld, scene.look), palette.WELL) for meld in scene.melds]
    return _draw(melds, (LARGE,), most_rows=4)


def _hand_fans(scene: HandScene) -> list[Fan]:
    parts = [(group, palette.WELL) for group in scene.groups] + [(scene.loose, palette.FELT)]
    new = scene.new
    found = []
    for cards, ground in reversed(parts):  # backwards, to mark the last copy of the new card
        faces = [face_of(card, scene.look) for card in cards]
        if new is not None and new in cards:
            faces[-1 - cards[::-1].index(new)] = face_of(new, scene.look, marked=True)
            new = None
        found.append(Fan(faces, ground))
    found.append(Fan([face_of(card, scene.look) for card in scene.tray], palette.TRAY))
    return found[::-1]


def _draw(parts: list[Fan], sizes: tuple[Size, ...], most_rows: int) -> Image.Image:
    """Falls back on small cards where large ones would take more than `most_rows`."""
    size, rows = _fewest_rows(parts, sizes)
    if len(rows) > most_rows:
        size, rows = _fewest_rows(parts, (SMALL,))
    image, y = fans.felt(fans.rows_height(len(rows), size))
    step = min((_widest_step(row, size) for row in rows), default=size.step)
    for row in rows:
        fans.paste_row(image, row, (WIDTH - fans.row_width(row, size, step)) // 2, y, size, step)
        y += fans.row_height(size) + fans.GAP
    return image


def _fewest_rows(parts: list[Fan], sizes: tuple[Size, ...]) -> tuple[Size, list[Row]]:
    """The fewest rows that the cards take, and the widest size that isn't cramped in them."""
    narrowest = sizes[-1]
    pieces = (piece for fan in parts for piece in fans.split(fan, narrowest, ROOM))
    rows = fans.wrap(pieces, narrowest, lambda _: ROOM)
    for size in sizes:
        if all(fans.row_width(row, size, size.step + _AIR) <= ROOM for row in rows):
            return size, rows
    return narrowest, rows


def _widest_step(row: Row, size: Size) -> int:
    """Cards lie apart if there is room; if not, they overlap by at least their rounded corners."""
    apart = size.width + fans.PAD
    if fans.row_width(row, size, apart) <= ROOM and all(f.ground == palette.FELT for f in row):
        return apart
    covered = sum(len(fan.faces) - 1 for fan in row)
    spare = (ROOM - fans.row_width(row, size)) // max(covered, 1)
    return min(size.step + spare, size.width - size.radius)
