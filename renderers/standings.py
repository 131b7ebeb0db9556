"""A night's standings, and its podium."""

from collections.abc import Sequence

from renderers import palette
from renderers.avatars import avatar, ring
from renderers.canvas import LOWEST, MARGIN, ROOM, WIDTH, Canvas, plate
from renderers.lettering import Font
from renderers.occasion import celebration, draw_honoured
from renderers.scenes import Ranked, StandingsScene
from renderers.seats import number

MOST_ROWS = 32
PODIUM_PLACES = 3

_GAP = 4
_ONE_COLUMN = 8  # More rows than this take two columns.
_PODIUM = 312
_MEDALS = {1: palette.GOLD, 2: palette.SILVER, 3: palette.BRONZE}


def draw_standings(scene: StandingsScene) -> Canvas:
    podium = scene.rows[:PODIUM_PLACES] if scene.podium else ()
    rows = scene.rows[len(podium) :]
    columns = 1 if len(rows) <= (_ONE_COLUMN // 2 if podium else _ONE_COLUMN) else 2
    height, width = 50 if columns == 1 else 33, (ROOM + _GAP) // columns - _GAP
    down = -(-len(rows) // columns)
    top = MARGIN + (_PODIUM if podium else 0)
    canvas = Canvas(max(LOWEST, top + down * (height + _GAP) + (MARGIN - _GAP if rows else 0)))
    if podium:
        _draw_podium(canvas, podium, scene.unit)
    else:
        top = (canvas.height - down * (height + _GAP) + _GAP) // 2
    for place, row in enumerate(rows):
        x, y = MARGIN + place // down * (width + _GAP), top + place % down * (height + _GAP)
        _draw_row(canvas, row, x, y, width, height)
    return canvas


def _draw_row(canvas: Canvas, row: Ranked, x: int, y: int, width: int, height: int) -> None:
    middle, size = y + height / 2, height // 3 + 10
    canvas.plate(x, y, width, height)
    badge = (x + height * 0.55, middle)
    medal = _MEDALS.get(row.place) if row.points else None
    if medal:
        canvas.centre(ring(height * 2 // 3, medal), badge)
    canvas.text(badge, str(row.place), size - 2, palette.PLATE if medal else palette.MINT, "middle")
    canvas.centre(avatar(row.who, height - 8), (x + height * 1.5, middle))
    right, left = x + width - 10, x + height * 2 + 3
    points = canvas.text(
        (right, middle), number(row.points), size, palette.GOLD, "right", Font.SLAB
    )
    canvas.text((left, middle), row.who.name, size, room=right - points - 8 - left)


def _draw_podium(canvas: Canvas, rows: Sequence[Ranked], unit: str) -> None:
    """Draw the podium. The winner stands in the middle, and equals stand equally high."""
    canvas.put(celebration(_PODIUM, 106), 0, 0)
    width = 184
    order = [rows[each] for each in (1, 0, 2) if each < len(rows)]
    for column, row in enumerate(order):
        x = WIDTH / 2 + (width + 6) * (column - (len(order) - 1) / 2)
        metal, height = _MEDALS[row.place], 122 - 21 * (row.place - 1)
        top, side = _PODIUM - height, 84 if row.place == 1 else 68
        shade = palette.blend(metal, palette.PLATE, 0.3)
        canvas.put(plate(width, height, shade, radius=10), x - width / 2, top)
        canvas.put(plate(width, height - 7, metal, radius=10), x - width / 2, top)
        place = (x, top + (height - 30) / 2)
        canvas.text(place, str(row.place), height // 2, palette.PLATE, "middle", Font.SLAB)
        points = f"{number(row.points)} {unit}".strip()
        canvas.text((x, top + height - 22), points, 22, palette.PLATE, "middle", room=width - 8)
        canvas.text((x, top - 20), row.who.name, 28, align="middle", room=width - 4)
        draw_honoured(canvas, row.who, (x, top - 44 - side / 2), side, metal, row.place == 1)
