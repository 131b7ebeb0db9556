"""The end of a hand or a match: a row for each seat with who, what they held, and their points."""

from collections.abc import Sequence
from typing import NamedTuple

from renderers import palette, shapes
from renderers.avatars import avatar, indexed_avatar
from renderers.canvas import LOWEST, MARGIN, ROOM, WIDTH, Canvas, sign
from renderers.cards import Size
from renderers.charts import draw_score_lines
from renderers.faces import Face, face_of
from renderers.lettering import Font
from renderers.occasion import celebration, draw_honoured
from renderers.scenes import Look, Portrait, ResultRow, ResultScene
from renderers.seats import number

_TITLE, _CHAMPIONS, _CHART = 38, 176, 150  # These are the heights of the parts.
_TALLEST = 620  # The chart is left out where it would push the buttons off a phone's screen.
_GAP, _PAD = 4, 7
_SIZES = (Size(34, 56), Size(28, 46), Size(24, 40), Size(21, 38))
_NAME, _CARDS, _CARDS_END = 64, 166, 470  # These are distances from the left edge.
_MOST_ROOMY_ROWS = 4


class _Group(NamedTuple):
    faces: list[Face]
    is_meld: bool


class _Line(NamedTuple):
    row: ResultRow
    size: Size
    cards: list[list[_Group]]
    least: int

    @property
    def cards_height(self) -> int:
        return len(self.cards) * (self.size.height + 6) - 6

    @property
    def height(self) -> int:
        return max(self.least, self.cards_height + 2 * _PAD)


def draw_result(scene: ResultScene) -> Canvas:
    roomy = len(scene.rows) <= _MOST_ROOMY_ROWS - bool(scene.champions)
    lines = [_line(row, scene.look, roomy) for row in scene.rows]
    top = _CHAMPIONS if scene.champions else _TITLE
    bottom = top + sum(line.height + _GAP for line in lines) + MARGIN - _GAP
    chart = scene.chart if bottom + _CHART <= _TALLEST else None
    # Only a match's end is rare enough to afford full colour.
    height = max(LOWEST, bottom + (_CHART if chart else 0))
    canvas = Canvas(height, indexed=not (scene.champions or chart))
    if scene.champions:
        _draw_champions(canvas, scene.champions)
    room = 200 if scene.champions else ROOM - 170
    canvas.text((16, top - 18), scene.title, 21, palette.MINT, room=150)
    canvas.text((WIDTH - 16, top - 18), scene.goal, 21, palette.MINT, "right", room=room)
    for line in lines:
        _draw_line(canvas, line, top, scene.champions)
        top += line.height + _GAP
    if chart:
        draw_score_lines(canvas, chart, top, _CHART - _GAP)
    return canvas


def _draw_champions(canvas: Canvas, champions: Sequence[Portrait]) -> None:
    canvas.put(celebration(_CHAMPIONS + 20, 88), 0, 0)
    pitch, side = min(200, ROOM // len(champions)), 76
    for place, who in enumerate(champions):
        x = WIDTH / 2 + pitch * (place - (len(champions) - 1) / 2)
        draw_honoured(canvas, who, (x, 88), side, palette.GOLD, crowned=True)
        if len(champions) == 1:
            canvas.text((x, 153), who.name, 32, palette.GOLD, "middle", room=pitch - 10)


def _line(row: ResultRow, look: Look, roomy: bool) -> _Line:
    """The largest cards that fit on one line, or else the smallest on several."""
    groups = [_Group([face_of(card, look) for card in meld], True) for meld in row.melds]
    groups.append(_Group([face_of(card, look, new=True) for card in row.laid_off], True))
    groups.append(_Group([face_of(card, look) for card in row.loose], False))
    groups = [group for group in groups if group.faces]
    count, room = sum(len(group.faces) for group in groups), _CARDS_END - _CARDS
    free = room - 6 * (len(groups) - 1)
    size = next((s for s in _SIZES[not roomy :] if count * s.width <= free), _SIZES[-1])
    lines: list[list[_Group]] = []
    left, most = 0, room // size.width
    for faces, is_meld in groups:
        parts = -(-len(faces) // most)
        length = -(-len(faces) // parts)
        for part in (faces[start : start + length] for start in range(0, len(faces), length)):
            if len(part) * size.width > left:
                lines.append([])
                left = room
            lines[-1].append(_Group(part, is_meld))
            left -= len(part) * size.width + 6
    return _Line(row, size, lines, 72 if roomy else 60)


def _draw_line(canvas: Canvas, line: _Line, top: int, champions: Sequence[Portrait]) -> None:
    """Draw one seat's line.

    The rim and the crown go to the hand's winner, unless the match has winners of its own.
    """
    row, middle = line.row, top + line.height / 2
    is_winner = row.who in champions if champions else row.won
    canvas.plate(MARGIN, top, ROOM, line.height, palette.GOLD if is_winner else None)
    canvas.centre((indexed_avatar if canvas.indexed else avatar)(row.who, 46), (36, middle))
    # A seat without cards has room for a long name and note.
    room = (_CARDS if line.cards else _CARDS_END - 60) - _NAME - 4
    width = canvas.text((_NAME, middle - 11 * bool(row.note)), row.who.name, 24, room=room)
    if row.note:
        width = max(width, canvas.text((_NAME, middle + 14), row.note, 18, palette.MINT, room=room))
    if row.won and not line.cards:
        out = (
            sign(shapes.CROWN, 40, palette.GOLD)
            if is_winner
            else sign(shapes.TICK, 28, palette.MINT)
        )
        canvas.put(out, max(_CARDS, _NAME + width + 12), middle - out.height / 2)
    y = round(middle - line.cards_height / 2) - 1
    for groups in line.cards:
        x = _CARDS
        for faces, is_meld in groups:
            canvas.fan(faces, line.size, x, y)
            if is_meld:
                canvas.bar(x + 2, y + line.size.height + 2, len(faces) * line.size.width - 4)
            x += len(faces) * line.size.width + 6
        y += line.size.height + 6
    if row.points:
        points = number(row.points, plus=True)
        canvas.text((_CARDS_END + 52, middle), points, 24, palette.MINT, "right", room=48)
    total = number(row.total)
    canvas.text((WIDTH - 16, middle), total, 32, palette.GOLD, "right", Font.SLAB, room=60)
