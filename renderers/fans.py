"""Cards side by side, each over the one before: measuring them, wrapping them, pasting them."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from renderers import palette, sprites
from renderers.drawing import WIDTH
from renderers.faces import Face
from renderers.palette import Colour
from renderers.sprites import Size

MARGIN = 6  # around a picture
PAD = 5  # around a fan's cards
GAP = 4  # between fans
ROOM = WIDTH - 2 * MARGIN
LOWEST = 160  # Discord crops a picture that is a mere strip


class Fan(NamedTuple):
    faces: Sequence[Face]
    ground: Colour = palette.FELT  # any other colour makes a well
    number: int | None = None
    marked: bool = False
    fitting: frozenset[int] = frozenset()  # the places of the cards that get a pointer

    def width(self, size: Size, step: int | None = None) -> int:
        cards = size.width + (len(self.faces) - 1) * (step or size.step)
        return cards + 2 * PAD + self.tab(size)

    def tab(self, size: Size) -> int:
        """What a meld's number adds to its width. It is as high as the ranks."""
        if self.number is None:
            return 0
        return size.rank * (4 if self.number < 10 else 6) // 5 + 3


Row = list[Fan]


def row_width(row: Row, size: Size, step: int | None = None) -> int:
    return sum(fan.width(size, step) + GAP for fan in row) - GAP


def row_height(size: Size) -> int:
    return size.height + 2 * PAD + 1


def rows_height(count: int, size: Size) -> int:
    return count * (row_height(size) + GAP) - GAP


def wrap(fans: Iterable[Fan], size: Size, room: Callable[[int], int]) -> list[Row]:
    """The fans in order, in rows no wider than `room(row)`. Each must fit a row by itself."""
    rows: list[Row] = []
    left = 0
    for fan in fans:
        width = fan.width(size)
        if width > left:
            left = room(len(rows))
            rows.append([])
        rows[-1].append(fan)
        left -= width + GAP
    return rows


def split(fan: Fan, size: Size, room: int) -> list[Fan]:
    """The fan in as few even parts as fit the room; in none if it has no cards."""
    count = len(fan.faces)
    most = (room - 2 * PAD - size.width) // size.step + 1
    parts = -(-count // most)
    cuts = [-(-count * part // parts) for part in range(parts)]
    return [
        fan._replace(
            faces=fan.faces[start:end], fitting=frozenset(place - start for place in fan.fitting)
        )
        for start, end in zip(cuts, [*cuts[1:], count], strict=False)
    ]


def felt(content: int) -> tuple[Image.Image, int]:
    """A picture for content of this height, and where the content starts."""
    height = max(LOWEST, content + 2 * MARGIN)
    return palette.blank(WIDTH, height, palette.FELT), (height - content) // 2


def paste_row(
    image: Image.Image, row: Row, x: int, y: int, size: Size, step: int | None = None
) -> None:
    for fan in row:
        width = fan.width(size, step)
        if fan.ground != palette.FELT:
            paste_well(image, x, y, width, row_height(size), fan.ground, fan.marked)
        if fan.number:
            ink = palette.GOLD if fan.marked else palette.MINT
            number = sprites.label(str(fan.number), fan.tab(size) - 2, size.rank, ink, fan.ground)
            image.paste(number, (x + PAD, y + row_height(size) // 2 - size.rank * 2 // 5))
        left = x + PAD + fan.tab(size)
        paste_cards(image, fan, left, y + PAD, size, step or size.step)
        x += width + GAP


def paste_well(
    image: Image.Image, x: int, y: int, width: int, height: int, colour: Colour, marked: bool
) -> None:
    start, middle, end = sprites.well_ends(height, colour, palette.GOLD if marked else colour)
    image.paste(middle.resize((width, height)), (x, y))
    image.paste(start, (x, y))
    image.paste(end, (x + width - end.width, y))


def paste_cards(image: Image.Image, fan: Fan, x: int, y: int, size: Size, step: int) -> None:
    has_figures = size.width >= sprites.HELD.width
    # A card that shows more than it must gives its index some air.
    inset = size.margin + min((step - size.step + 2) // 2, size.margin + 1)
    under = None
    for place, face in enumerate(fan.faces, 1):
        shown = size.width if place == len(fan.faces) else step
        image.paste(sprites.blank_card(size, face.paper, face.marked, fan.ground, under), (x, y))
        index = sprites.index(size, face)
        left = inset if has_figures else max(inset, (shown - index.width + 1) // 2)
        image.paste(index, (x + left, y + size.top))
        if has_figures and shown >= size.width - size.radius:
            side = sprites.FIGURE - (sprites.LARGE.width - size.width) * 5 // 6
            figure = sprites.sign_of(face.figure, side - 2, side, face.ink, face.paper)
            image.paste(figure, (x + size.width - side - 8, y + size.height - side - 9))
        if place - 1 in fan.fitting:
            arrow = sprites.pointer(index.width - 6, face.paper)
            image.paste(arrow, (x + left + 3, y + size.height - arrow.height - 4))
        under = face.paper if step < size.width else None
        x += step
