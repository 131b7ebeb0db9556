"""The picture that a review opens on: the player's accuracy, and each turn with its grade."""

from math import ceil

from renderers import palette, shapes
from renderers.canvas import WIDTH, Canvas, plate, sign
from renderers.drawing import Point
from renderers.palette import Colour
from renderers.scenes import GradesScene

_EDGE, _GAP, _HEAD = 16, 8, 176
_LEGEND_LEFT, _LEGEND_PITCH = 284, 38

# Each grade has a sign as well as a colour. A turn that wasn't judged has neither.
_SHAPES = {"best": shapes.STAR, "good": shapes.TICK}
_LETTERS = {"slip": "?!", "mistake": "??", None: "–"}
_COLOURS: dict[str | None, tuple[Colour, Colour]] = {
    "best": (palette.MINT, palette.PLATE),
    "good": (palette.FELT_LIGHT, palette.PAPER),
    "slip": (palette.GOLD, palette.BLACK),
    "mistake": (palette.RED, palette.PAPER),
    None: (palette.STEEL, palette.PAPER),
}


def draw_grades(scene: GradesScene) -> Canvas:
    count = len(scene.grades)
    columns = 8 if count <= 24 else 12 if count <= 48 else max(15, ceil(count / 6))
    width = (WIDTH - 2 * _EDGE + _GAP) // columns - _GAP
    height = round(1.5 * width)
    canvas = Canvas(_HEAD + ceil(count / columns) * (height + _GAP) + _GAP)
    _head(canvas, scene)
    for index, grade in enumerate(scene.grades):
        row, column = divmod(index, columns)
        x, y = _EDGE + column * (width + _GAP), _HEAD + row * (height + _GAP)
        canvas.plate(x, y, width, height)
        at = x + width / 2, y + 0.2 * height
        canvas.text(at, str(index + 1), max(18, round(0.4 * width)), align="middle")
        _badge(canvas, (x + width / 2, y + 0.67 * height), round(0.78 * width), grade)
    return canvas


def _head(canvas: Canvas, scene: GradesScene) -> None:
    middle, room = _LEGEND_LEFT / 2 - _GAP, _LEGEND_LEFT - 4 * _EDGE
    canvas.text((middle, 72), scene.accuracy, 84, palette.GOLD, "middle", room=room)
    canvas.text((middle, 136), scene.caption, 26, palette.MINT, "middle", room=room)
    pitch = min(_LEGEND_PITCH, (_HEAD - _EDGE) // len(scene.legend))
    for line, (grade, label) in enumerate(scene.legend):
        y = _GAP + pitch * (line + 0.5)
        _badge(canvas, (_LEGEND_LEFT + pitch / 2, y), pitch - 4, grade)
        canvas.text((_LEGEND_LEFT + pitch + 12, y), label, 26, room=200)
        canvas.text((WIDTH - 2 * _EDGE, y), str(scene.grades.count(grade)), 26, align="right")


def _badge(canvas: Canvas, at: Point, side: int, grade: str | None) -> None:
    paper, ink = _COLOURS[grade]
    canvas.centre(plate(side, side, paper, radius=side // 2), at)
    if grade in _SHAPES:
        canvas.centre(sign(_SHAPES[grade], round(0.62 * side), ink), at)
    else:
        canvas.text(at, _LETTERS[grade], round(0.6 * side), ink, "middle")
