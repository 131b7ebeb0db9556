"""A player's hand, and the example melds of the rules: large cards in centred rows."""

from typing import NamedTuple

from PIL import Image

from renderers import fans, palette
from renderers.drawing import WIDTH
from renderers.faces import face_of, faces_in
from renderers.fans import ROOM, Fan, Row
from renderers.scenes import HandScene, MeldsScene
from renderers.sprites import HELD, LARGE, POINTER, SMALL, TINY, Size

# Cards get narrower before they take a second row, so 14 need only one however they are grouped.
_LARGE = tuple(HELD._replace(width=width) for width in (HELD.width, 72, 60, 52, 48))
_AIR = 3  # beyond the least step, so that an index keeps clear of the next card
_MOST_HAND_ROWS, _MOST_EXAMPLE_ROWS = 2, 4  # of large cards


class Rows(NamedTuple):
    size: Size
    rows: list[Row]

    @property
    def height(self) -> int:
        return fans.rows_height(max(1, len(self.rows)), self.size)

    def paste(self, image: Image.Image, y: int) -> None:
        size = self.size
        step = min((_widest_step(row, size) for row in self.rows), default=size.step)
        for row in self.rows:
            x = (WIDTH - fans.row_width(row, size, step)) // 2
            fans.paste_row(image, row, x, y, size, step)
            y += fans.row_height(size) + fans.GAP


def hand_layouts(scene: HandScene) -> list[Rows]:
    """The ways to show the hand, from the largest cards to the smallest."""
    parts = _hand_fans(scene)
    small = [(size._replace(height=size.height + POINTER),) for size in (SMALL, TINY)]
    return [_fewest_rows(parts, sizes) for sizes in (_LARGE, *small)]


def draw_hand(scene: HandScene) -> Image.Image:
    large, small, _ = hand_layouts(scene)
    return _drawn(large if len(large.rows) <= _MOST_HAND_ROWS else small)


def draw_melds(scene: MeldsScene) -> Image.Image:
    melds = [Fan(faces_in(meld, scene.look), palette.WELL) for meld in scene.melds]
    laid = _fewest_rows(melds, (LARGE,))
    return _drawn(laid if len(laid.rows) <= _MOST_EXAMPLE_ROWS else _fewest_rows(melds, (SMALL,)))


def _drawn(laid: Rows) -> Image.Image:
    image, y = fans.felt(laid.height)
    laid.paste(image, y)
    return image


def _hand_fans(scene: HandScene) -> list[Fan]:
    parts = [(group, palette.WELL) for group in scene.groups] + [(scene.loose, palette.FELT)]
    new, fitting = scene.new, list(scene.fitting)
    found = []
    for cards, ground in reversed(parts):  # backwards, to mark the last copy of a card
        faces = [face_of(card, scene.look) for card in cards]
        if new is not None and new in cards:
            faces[-1 - cards[::-1].index(new)] = face_of(new, scene.look, marked=True)
            new = None
        places = set()
        for place in reversed(range(len(cards))):
            if cards[place] in fitting:
                fitting.remove(cards[place])
                places.add(place)
        found.append(Fan(faces, ground, fitting=frozenset(places)))
    found.append(Fan([face_of(card, scene.look) for card in scene.tray], palette.TRAY))
    return found[::-1]


def _fewest_rows(parts: list[Fan], sizes: tuple[Size, ...]) -> Rows:
    """The fewest rows that the cards take, and the widest size that isn't cramped in them."""
    narrowest = sizes[-1]
    pieces = (piece for fan in parts for piece in fans.split(fan, narrowest, ROOM))
    rows = fans.wrap(pieces, narrowest, lambda _: ROOM)
    for size in sizes:
        if all(fans.row_width(row, size, size.step + _AIR) <= ROOM for row in rows):
            return Rows(size, rows)
    return Rows(narrowest, rows)


def _widest_step(row: Row, size: Size) -> int:
    """Cards lie apart if there is room; if not, they overlap by at least their rounded corners."""
    apart = size.width + fans.PAD
    if fans.row_width(row, size, apart) <= ROOM and all(f.ground == palette.FELT for f in row):
        return apart
    covered = sum(len(fan.faces) - 1 for fan in row)
    spare = (ROOM - fans.row_width(row, size)) // max(covered, 1)
    return min(size.step + spare, size.width - size.radius)
