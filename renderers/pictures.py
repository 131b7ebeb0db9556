"""Turning a scene into a PNG. Any thread may call this module."""

from collections.abc import Callable
from io import BytesIO
from typing import Any

from PIL import Image

from renderers.canvas import Canvas
from renderers.cards import button_face
from renderers.charts import draw_scores
from renderers.faces import face_of
from renderers.lobby import draw_lobby
from renderers.panel import draw_hand, draw_melds, draw_open, draw_panel, draw_table
from renderers.results import draw_result
from renderers.review import draw_grades
from renderers.scenes import (
    GradesScene,
    HandScene,
    LobbyScene,
    Look,
    MeldsScene,
    OpenScene,
    PanelScene,
    ResultScene,
    Scene,
    ScoreScene,
    StandingsScene,
    StatsScene,
    TableScene,
)
from renderers.standings import draw_standings
from renderers.stats import draw_stats
from rummy_bot.engine.cards import DECK, JOKER, Card

PAINTERS: dict[type, Callable[[Any], Canvas]] = {
    PanelScene: draw_panel,
    TableScene: draw_table,
    HandScene: draw_hand,
    OpenScene: draw_open,
    MeldsScene: draw_melds,
    LobbyScene: draw_lobby,
    ResultScene: draw_result,
    GradesScene: draw_grades,
    ScoreScene: draw_scores,
    StatsScene: draw_stats,
    StandingsScene: draw_standings,
}


def render(scene: Scene) -> bytes:
    return _png(draw(scene))


def draw(scene: Scene) -> Image.Image:
    return PAINTERS[type(scene)](scene).image


def emoji(card: Card, look: Look, selected: bool = False) -> bytes:
    """The card's face for a button, 128 pixels square."""
    return _png(button_face(face_of(card, look), selected).image)


def _png(image: Image.Image) -> bytes:
    png = BytesIO()
    # Higher levels take longer, and save next to nothing on these pictures.
    image.save(png, "PNG", compress_level=2)
    return png.getvalue()


def warm_up() -> None:
    """Draws the cards of a first hand. Any other sprite is drawn when it is first needed."""
    look, deck = Look(), (*DECK, JOKER) * 2
    for start in range(0, len(DECK), 13):
        table = TableScene(look, start, True, deck[start], ())
        draw(PanelScene(table, HandScene(look, (), deck[start : start + 14])))
