"""A player's hand: the largest cards in the picture, on the dark rail at its foot."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from renderers import cards, palette, shapes
from renderers.canvas import ROOM, WIDTH, Canvas, sign
from renderers.cards import Size
from renderers.drawing import Sketch, Sprite
from renderers.faces import Face, face_of
from renderers.scenes import HandScene
from rummy_bot.engine.cards import Card, Cards

_GROUP_GAP = 8
_ABOVE, _BELOW = 10, 10  # A new card rises into the first, and a meld's bar lies in the second.
_BADGE, _LOW = 26, 72
_WHOLE = Size(70, 100)
# The sizes of a hand's cards, from the roomiest to the least that the hand may have.
USUAL = (_WHOLE, Size(58, 100), Size(50, 100), Size(44, 100), Size(40, 100))
_TWO_ROWS = (Size(56, 84), Size(48, 84), Size(40, 84))
_LARGE = (Size(80, 116), Size(68, 116))
_HEAP = (Size(34, 56),)  # Only more than `_MOST_HELD` cards are ever this small.
_MOST_HELD = 28


class Held(NamedTuple):
    face: Face
    part: int  # Cards of one part lie together: the tray, one group, or the loose cards.
    in_tray: bool = False
    in_meld: bool = False
    new: bool = False
    badge: Sprite | None = None


class HandLayout(NamedTuple):
    size: Size
    rows: list[Sequence[Held]]

    @property
    def height(self) -> int:
        return len(self.rows) * self._pitch + 2 - 4 * (len(self.rows) - 1)

    @property
    def _pitch(self) -> int:
        return _ABOVE + self.size.height + _BELOW

    def lowered(self) -> "HandLayout":
        """The same rows with cards that are as wide but less tall, for a crowded table."""
        return self._replace(size=Size(self.size.width, min(self.size.height, _LOW)))

    def draw(self, canvas: Canvas, top: int) -> None:
        for place, row in enumerate(self.rows):
            y = top + _ABOVE + place * (self._pitch - 4)
            _draw_row(canvas, row, self.size, y)


def draw_rail(canvas: Canvas, top: int) -> None:
    canvas.fill(top, canvas.height, palette.PLATE)
    canvas.fill(top - 2, top, palette.BRASS)


def hand_layout(scene: HandScene) -> HandLayout:
    """The fewest rows that the cards take, and the widest cards that fit in them."""
    held = held_cards(scene)
    count = 2 if scene.look.large and len(held) > 1 else 1
    while True:
        sizes = _sizes(scene, len(held), count)
        rows = _in_rows(held, count, sizes[-1])
        for size in sizes:
            if all(_row_width(row, size) <= ROOM for row in rows):
                return HandLayout(size, rows)
        count += 1


def _sizes(scene: HandScene, held: int, rows: int) -> tuple[Size, ...]:
    if scene.look.large:
        return _LARGE if held <= _MOST_HELD else _TWO_ROWS
    if held > _MOST_HELD:
        return _HEAP
    return USUAL if rows == 1 else _TWO_ROWS


def held_cards(scene: HandScene) -> list[Held]:
    parts = (scene.tray, *scene.groups, scene.loose)
    order = [card for part in parts for card in part]
    part_of = [number for number, part in enumerate(parts) for _ in part]
    first_loose = len(order) - len(scene.loose)
    badges = {
        first_loose + place: _letter(letter)
        for letter, meld in zip(ascii_uppercase, scene.melded, strict=False)
        for place in meld
    }
    for marked, path, colour in (
        (scene.fitting, shapes.ARROW_UP, palette.GREEN),
        (scene.played, shapes.CROSS, palette.RED),
        (scene.better, shapes.TICK, palette.GREEN),
    ):
        for place in _last_places(order, marked):
            badges[place] = sign(path, _BADGE, palette.PAPER, colour)
    new = _last_places(order, () if scene.new is None else (scene.new,))
    return [
        Held(
            face_of(card, scene.look, place in new),
            part,
            in_tray=part == 0,
            in_meld=0 < part < len(parts) - 1,
            new=place in new,
            badge=badges.get(place),
        )
        for place, (card, part) in enumerate(zip(order, part_of, strict=True))
    ]


def _last_places(order: list[Card], wanted: Cards) -> set[int]:
    places: set[int] = set()
    for card in wanted:
        places.update([n for n, held in enumerate(order) if held == card and n not in places][-1:])
    return places


def _row_width(row: Sequence[Held], size: Size) -> int:
    return len(row) * size.width + _GROUP_GAP * (row[-1].part - row[0].part) if row else 0


def _in_rows(held: list[Held], count: int, least: Size) -> list[Sequence[Held]]:
    """Rows of about one length. A row ends outside a meld and the tray if the cards allow it."""
    if count == 1:
        return [held]
    even, most = len(held) / count, ROOM // least.width

    def cost(cut: int) -> tuple[bool, bool, float]:
        before, after = held[cut - 1], held[cut]
        rest_fits = _row_width(held[cut:], least) <= (count - 1) * ROOM
        fits = _row_width(held[:cut], least) <= ROOM and rest_fits
        splits = before.part == after.part and (before.in_meld or before.in_tray)
        return not fits, splits, abs(cut - even - 0.1)

    cut = min(range(1, min(most, len(held) - count + 1) + 1), key=cost)
    return [held[:cut], *_in_rows(held[cut:], count - 1, least)]


def _draw_row(canvas: Canvas, row: Sequence[Held], size: Size, y: int) -> None:
    x = (WIDTH - _row_width(row, size)) // 2
    starts = [n for n, held in enumerate(row) if not n or held.part != row[n - 1].part]
    for start, end in pairwise([*starts, len(row)]):
        part = row[start:end]
        width = len(part) * size.width
        if part[0].in_tray:
            _draw_tray(canvas, part, size, x, y)
        else:
            draw_cards(canvas, part, size, x, y)
        x += width + _GROUP_GAP * (row[end].part - part[0].part if end < len(row) else 0)


def _draw_tray(canvas: Canvas, part: Sequence[Held], size: Size, x: int, y: int) -> None:
    """Draw the tray. Its cards are shorter than the hand's, and lie in a wooden box."""
    width, height = len(part) * size.width + 10, size.height + 12
    canvas.plate(x - 5, y - 5, width, height, palette.BRASS, paint=palette.WOOD, radius=9)
    short = Size(size.width, size.height * 2 // 3)
    draw_cards(canvas, part, short, x, y + (size.height - short.height) // 2)


def draw_cards(canvas: Canvas, part: Sequence[Held], size: Size, x: int, y: int) -> None:
    """Cards that lie together, with their marks, and with a bar below them if they are a meld."""
    if part[0].in_meld:
        canvas.bar(x + 3, y + size.height + 4, len(part) * size.width - 6)
    for place, held in enumerate(part):
        canvas.put(cards.indexed_card(held.face, size), x + place * size.width, y - 6 * held.new)
    for place, held in enumerate(part):
        if held.badge:
            canvas.centre(held.badge, (x + (place + 0.5) * size.width, y + size.height - 6))


@lru_cache(maxsize=26)
def _letter(letter: str) -> Sprite:
    """Mark a card with its meld's letter. Numbers are kept for the melds on the table."""
    sketch, middle = Sketch(_BADGE, _BADGE), (_BADGE / 2, _BADGE / 2)
    sketch.disc(middle, _BADGE / 2, palette.PLATE)
    sketch.disc(middle, _BADGE / 2 - 1.5, palette.GOLD)
    sketch.text(middle, letter, 20, palette.PLATE)
    return sketch.finish()
