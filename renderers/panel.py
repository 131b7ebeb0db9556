"""The pictures of a game in play: the seats, the table, and a hand or all hands."""

from renderers import palette
from renderers.canvas import LOWEST, MARGIN, ROOM, WIDTH, Canvas
from renderers.cards import Size
from renderers.faces import faces_in
from renderers.hand import draw_cards, draw_rail, hand_layout, held_cards
from renderers.scenes import HandScene, MeldsScene, OpenScene, PanelScene, TableScene
from renderers.seats import GOALS_HEIGHT, draw_goals, draw_seat, draw_seats, seats_height
from renderers.table import fitted_table

HEIGHT = 336  # This leaves a phone room for three rows of card buttons and three lines of text.
LARGE_HEIGHT = 520
_GROWTH = 40  # A picture that must grow does so by this much at once, so that it seldom does.
_AIR = 8  # This much felt stays free above and below the table, taken together.
_PUBLIC_ROOM, _PUBLIC_MOST = 144, 400
_LEAST_ROOM = 90


def draw_panel(scene: PanelScene) -> Canvas:
    """Draw the panel.

    Its height stays the same from tap to tap, so that the buttons below it don't move.
    """
    hand, large = hand_layout(scene.hand), scene.hand.look.large
    top = _heading_height(scene.table)
    frame = top + _AIR + hand.height + 2
    height = _grown(LARGE_HEIGHT if large else HEIGHT, frame + _LEAST_ROOM)
    table = fitted_table(scene.table, height - frame, _PUBLIC_MOST if large else height - frame)
    if frame + table.height > height and not large:
        hand = hand.lowered()
        frame = top + _AIR + hand.height + 2
        table = fitted_table(scene.table, height - frame, height - frame)
    canvas = Canvas(_grown(height, frame + table.height), indexed=True)
    rail = canvas.height - hand.height
    _draw_heading(canvas, scene.table)
    table.draw(canvas, top, rail - 2)
    draw_rail(canvas, rail)
    hand.draw(canvas, rail)
    return canvas


def draw_table(scene: TableScene) -> Canvas:
    table, top = fitted_table(scene, _PUBLIC_ROOM, _PUBLIC_MOST), _heading_height(scene)
    canvas = Canvas(top + _grown(_PUBLIC_ROOM, table.height) + 2 * _AIR, indexed=True)
    _draw_heading(canvas, scene)
    table.draw(canvas, top, canvas.height)
    return canvas


def draw_hand(scene: HandScene) -> Canvas:
    hand = hand_layout(scene)
    canvas = Canvas(max(LOWEST, hand.height + _AIR), indexed=True)
    canvas.fill(0, canvas.height, palette.PLATE)
    hand.draw(canvas, (canvas.height - hand.height) // 2)
    return canvas


def draw_open(scene: OpenScene) -> Canvas:
    """Draw all hands face up.

    Each seat's plate stands beside its cards, and the table lies above them all.
    """
    table, size, seat_width = fitted_table(scene.table, 112, 160), Size(28, 46), 190
    most = (ROOM - seat_width - 8) // size.width
    hands = [held_cards(hand) for hand in scene.hands]
    lines = [[held[n : n + most] for n in range(0, len(held), most)] or [[]] for held in hands]
    rail, pitch = table.height + 2 * _AIR, size.height + 12
    canvas = Canvas(rail + 10 + pitch * sum(map(len, lines)), indexed=True)
    table.draw(canvas, 0, rail - 2)
    draw_rail(canvas, rail)
    y = rail + 10
    for seat, rows in zip(scene.table.seats, lines, strict=True):
        draw_seat(canvas, seat, MARGIN, y + 6, seat_width, 34)
        for row in rows:
            if row:
                plain = [held._replace(in_meld=False) for held in row]
                draw_cards(canvas, plain, size, MARGIN + seat_width + 8, y)
            y += pitch
    return canvas


def draw_melds(scene: MeldsScene) -> Canvas:
    """Example melds for the rules, in centred rows."""
    gap, longest = 16, max((len(meld.cards) for meld in scene.melds), default=1)
    size = Size(54, 100) if longest * 54 <= ROOM else Size(40, 100)
    rows: list[list[int]] = [[]]
    widths = [len(meld.cards) * size.width + gap for meld in scene.melds]
    for place, width in enumerate(widths):
        if sum(widths[each] for each in rows[-1]) + width - gap > ROOM:
            rows.append([])
        rows[-1].append(place)
    content = len(rows) * (size.height + gap) - gap
    canvas = Canvas(max(LOWEST, content + 2 * gap), indexed=True)
    for number, row in enumerate(rows):
        x = (WIDTH - sum(widths[each] for each in row) + gap) // 2
        y = (canvas.height - content) // 2 + number * (size.height + gap)
        for place in row:
            canvas.fan(faces_in(scene.melds[place], scene.look), size, x, y)
            x += widths[place]
    return canvas


def _grown(height: int, needed: int) -> int:
    return height + max(0, -(-(needed - height) // _GROWTH)) * _GROWTH


def _heading_height(scene: TableScene) -> int:
    return seats_height(len(scene.seats)) + (GOALS_HEIGHT if scene.goals else 0)


def _draw_heading(canvas: Canvas, scene: TableScene) -> None:
    draw_seats(canvas, scene.seats)
    if scene.goals:
        draw_goals(canvas, scene.goals, seats_height(len(scene.seats)))
