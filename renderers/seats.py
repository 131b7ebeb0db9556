"""The people at the table: a plate for each seat along the top of the picture."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from renderers import palette, shapes
from renderers.avatars import indexed_avatar
from renderers.canvas import MARGIN, ROOM, Canvas, indexed_label, sign
from renderers.drawing import IndexedSprite, Sketch
from renderers.scenes import Goal, Portrait, SeatScene
from rummy_bot.engine.levels import Level

GOALS_HEIGHT = 34
_GAP = 4
_TALL, _LOW = 56, 34  # Up to four seats share one row of tall plates, and more take two low rows.
_MOST_TALL = 4
_STAND_IN = Portrait("", level=Level.NORMAL)


def number(value: int, plus: bool = False) -> str:
    return f"{value:{'+' if plus else ''}}".replace("-", "−")


def seats_height(count: int) -> int:
    if not count:
        return 0
    return MARGIN + (_TALL if count <= _MOST_TALL else 2 * _LOW + _GAP - 1)


def draw_seats(canvas: Canvas, seats: Sequence[SeatScene]) -> None:
    columns, height = (len(seats), _TALL) if len(seats) <= _MOST_TALL else (3, _LOW)
    for place, seat in enumerate(seats):
        row, column = divmod(place, columns)
        width = (ROOM + _GAP) // columns - _GAP
        x, y = MARGIN + column * (width + _GAP), MARGIN + row * (height + _GAP - 1)
        draw_seat(canvas, seat, x, y, width, height)


def draw_seat(canvas: Canvas, seat: SeatScene, x: int, y: int, width: int, height: int) -> None:
    """Draw one seat's plate. Only the seat whose turn it is has a rim."""
    rim = palette.GOLD if seat.to_move else None
    canvas.plate(x, y, width, height, rim, radius=height // 2)
    inset = 5 if height == _TALL else 3
    canvas.put(indexed_avatar(seat.who, height - 2 * inset), x + inset, y + inset)
    if seat.absent:
        side = height * 4 // 9 + 2
        canvas.put(indexed_avatar(_STAND_IN, side), x + height - side, y + height - side)
    left, right = x + height + 1, x + width - 12
    name, ink = seat.called or seat.who.name, rim or palette.PAPER
    numbers = seat.opened, seat.cards, seat.total
    if height == _LOW:
        figures = _figures(*numbers, seat.laid, 20, (right - left) * 3 // 5)
        start, middle = right - figures.width, y + height // 2
        canvas.text((left, middle), name, 20, ink, room=(start - left - 2) // 8 * 8)
    else:
        room, start, middle = right - left + 2, left, y + 39
        figures = _figures(*numbers, seat.laid, 22, room)
        if seat.laid and figures.width > room - 8:
            # The points laid move up beside the name, so that no number is cut off.
            figures = _figures(*numbers, 0, 22, room)
            laid = number(seat.laid, plus=True)
            room -= canvas.text((right, y + 18), laid, 19, palette.MINT, "right") + 2
        canvas.text((left, y + 17), name, 22, ink, room=room)
    figures.draw(canvas, start, middle)


class _Figures(NamedTuple):
    spaced: list[tuple[IndexedSprite, int]]  # Each sprite comes with the space after it.
    width: int

    def draw(self, canvas: Canvas, x: int, middle: int) -> None:
        for sprite, space in self.spaced:
            canvas.put(sprite, x, middle - sprite.height // 2)
            x += sprite.width + space


def _figures(opened: bool, cards: int, total: int, laid: int, size: int, room: int) -> _Figures:
    """The cards held and the total.

    A chip parts the two numbers. Where room is short it goes first, and then the digits shrink.
    """
    for smaller, has_chip in ((0, True), (2, True), (2, False), (4, False), (6, False)):
        digits = size - smaller
        spaced = [
            (_held_card(opened), 1),
            (indexed_label(str(cards), digits, palette.PAPER), 12 if room > 110 else 5),
            *([(_chip(), 1)] if has_chip else []),
            (indexed_label(number(total), digits, palette.GOLD), 0),
        ]
        if laid:
            spaced.append((indexed_label(number(laid, plus=True), digits, palette.MINT), 0))
        if (width := sum(sprite.width + space for sprite, space in spaced)) <= room:
            break
    return _Figures(spaced, width)


@cache
def _chip() -> IndexedSprite:
    sketch = Sketch(16, 16)
    sketch.disc((8, 8), 8, palette.GOLD)
    sketch.shape(shapes.STAR, (3, 2.5, 13, 12.5), palette.WOOD)
    return sketch.finish().indexed


@cache
def _held_card(opened: bool) -> IndexedSprite:
    """A card's back, which is turned over to show a tick once the seat has opened."""
    sketch = Sketch(14, 18)
    sketch.box((0, 0, 14, 18), 3, palette.PAPER)
    if opened:
        sketch.shape(shapes.TICK, (1.5, 3, 12.5, 15), palette.GREEN)
    else:
        sketch.box((1.6, 1.6, 12.4, 16.4), 2, palette.BACK)
    return sketch.finish().indexed


def draw_goals(canvas: Canvas, goals: Sequence[Goal], top: int) -> None:
    """A strip of what must be laid. A part that is made has a rim and a tick."""
    width, height = (ROOM + _GAP) // len(goals) - _GAP, GOALS_HEIGHT - _GAP
    for place, goal in enumerate(goals):
        x, y = MARGIN + place * (width + _GAP), top + _GAP
        ink, tick = (palette.GOLD, 22) if goal.made else (palette.MINT, 0)
        rim = ink if goal.made else None
        canvas.plate(x, y, width, height, rim, paint=palette.FELT_DARK, radius=8)
        words = indexed_label(goal.label, 20, ink, room=width - 12 - tick)
        left = x + (width - words.width - tick) / 2
        if goal.made:
            canvas.put(sign(shapes.TICK, 18, ink), left, y + 6)
        canvas.put(words, left + tick, y + (height - words.height) / 2)
