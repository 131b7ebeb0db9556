"""The heads and shoulders on the court cards and the joker, and the computers' emblem."""

from renderers import palette
from renderers.drawing import Box, Sketch
from renderers.palette import BLACK, BRASS, GOLD, PAPER, RED, SILVER, SKIN, WOOD, Colour
from rummy_bot.engine.levels import Level

# A figure is its layers from the back to the front. A layer without a colour takes the suit's.
_Layers = tuple[tuple[str, Colour | None], ...]

_ROBE = ("M4 100 C6 82 24 76 38 73 L62 73 C76 76 94 82 96 100", None)
_HEAD = ("M31 32 L69 32 L69 52 C69 67 59 75 50 75 C41 75 31 67 31 52", SKIN)
_EYES = ("O42 48 2.8 O58 48 2.8", BLACK)
_SMILE = "M43 61 C47 63 53 63 57 61 C55 68 45 68 43 61"
_GREY_HAIR = palette.blend(palette.STEEL, PAPER, 0.5)

_JACK: _Layers = (
    ("M26 32 L74 32 C80 48 80 62 72 66 L28 66 C20 62 20 48 26 32", WOOD),
    _ROBE,
    ("M28 76 L40 70 L60 70 L72 76 L62 92 L50 82 L38 92", GOLD),
    _HEAD,
    ("M56 24 C58 8 76 -2 96 2 C90 14 78 26 56 24", GOLD),
    ("M22 36 C6 26 24 11 48 12 C72 12 88 24 77 34", None),
    ("M24 33 L76 29 L75 37 L26 40", BRASS),
    _EYES,
    (_SMILE, WOOD),
)
_QUEEN: _Layers = (
    ("M50 20 C84 20 76 52 86 70 C90 82 76 88 50 88 C24 88 10 82 14 70 C24 52 16 20 50 20", BRASS),
    _ROBE,
    ("M42 68 L58 68 L66 76 C62 94 38 94 34 76", SKIN),
    _HEAD,
    ("M28 26 L72 26 L72 48 C62 44 54 40 50 33 C46 40 38 44 28 48", BRASS),
    ("M31 29 L25 11 L40 19 L50 4 L60 19 L75 11 L69 29 C58 25 42 25 31 29", GOLD),
    ("O25 10 4 O50 4.5 4.5 O75 10 4 O50 85 4", None),
    _EYES,
    (_SMILE, RED),
)
_KING: _Layers = (
    ("M27 30 L73 30 C80 44 84 60 76 68 L24 68 C16 60 20 44 27 30", _GREY_HAIR),
    _ROBE,
    ("M22 79 L36 73 L46 100 L32 100 M78 79 L64 73 L54 100 L68 100", GOLD),
    _HEAD,
    ("M30 52 C36 62 42 55 50 56 C58 55 64 62 70 52 C74 74 60 86 50 93 C40 86 26 74 30 52", SILVER),
    ("M26 37 L20 6 L37 19 L50 0 L63 19 L80 6 L74 37", GOLD),
    ("M25 31 L75 31 L74 38 L26 38", BRASS),
    ("O50 22 4.5", None),
    _EYES,
    ("M44 65 L56 65 C54 70 46 70 44 65", WOOD),
)
_JESTER: _Layers = (
    _ROBE,
    ("M20 80 L38 70 L62 70 L80 80 L68 83 L68 96 L57 87 L50 99 L43 87 L32 96 L32 83", GOLD),
    _HEAD,
    ("M38 34 C38 20 42 10 50 4 C58 10 62 20 62 34", RED),
    ("M30 39 C26 28 16 28 8 38 C6 10 42 8 50 34 C58 8 94 10 92 38 C84 28 74 28 70 39", None),
    ("O8 41 6 O92 41 6 O50 5 5 M29 34 L71 34 L71 40 L29 40", GOLD),
    _EYES,
    ("M39 58 C46 61 54 61 61 58 C58 72 42 72 39 58", RED),
)
_FIGURES = {0: _JESTER, 11: _JACK, 12: _QUEEN, 13: _KING}

_ROBOT = (
    "M34 31 L66 31 C75 31 78 35 78 43 L78 62 C78 70 75 74 66 74 L34 74 C25 74 22 70 22 62"
    "L22 43 C22 35 25 31 34 31 M48 20 L52 20 L52 32 L48 32 O50 18 5.5 O20 53 6 O80 53 6"
)
_ROBOT_FACES = {
    Level.EASY: "O38 48 6 O62 48 6 M38 60 L62 60 C58 71 42 71 38 60",
    Level.NORMAL: "O38 49 6 O62 49 6 M39 62 L61 62 L61 67 L39 67",
    Level.HARD: "M29 42 L47 48 C45 60 29 58 29 42 M71 42 L53 48 C55 60 71 58 71 42"
    "M41 63 L59 63 L59 67 L41 67",
}


def draw_figure(sketch: Sketch, rank: int, box: Box, ink: Colour) -> None:
    """The jack, queen or king of this rank, or the jester for rank 0."""
    for path, colour in _FIGURES[rank]:
        sketch.shape(path, box, colour or ink)


def draw_robot(sketch: Sketch, level: Level, box: Box) -> None:
    left, _, right, _ = box
    sketch.box(box, (right - left) / 2, palette.STEEL)
    sketch.shape(_ROBOT, box, GOLD if level is Level.HARD else PAPER)
    sketch.shape(_ROBOT_FACES[level], box, palette.STEEL)
