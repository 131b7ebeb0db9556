"""Turning a scene into a PNG."""

from collections.abc import Callable
from io import BytesIO
from itertools import product
from typing import Any

from PIL import Image

from renderers import cards, hand, table
from renderers.canvas import Canvas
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
    StandingsScene,
    StatsScene,
    TableScene,
)
from renderers.standings import draw_standings
from renderers.stats import draw_stats
from rummy_bot.engine.cards import DECK, JOKER, Card

_USUAL_STOCK = 85

PAINTERS: dict[type, Callable[[Any], Canvas]] = {
    PanelScene: draw_panel,
    TableScene: draw_table,
    HandScene: draw_hand,
    OpenScene: draw_open,
    MeldsScene: draw_melds,
    LobbyScene: draw_lobby,
    ResultScene: draw_result,
    GradesScene: draw_grades,
    StatsScene: draw_stats,
    StandingsScene: draw_standings,
}


def render(scene: Scene) -> bytes:
    return encode(draw(scene))


def draw(scene: Scene) -> Image.Image:
    return PAINTERS[type(scene)](scene).image


def emoji(card: Card, look: Look, selected: bool = False) -> bytes:
    """The card's face for a button, 128 pixels square."""
    return encode(cards.button_face(face_of(card, look), selected).image)


def encode(image: Image.Image) -> bytes:
    png = BytesIO()
    # Higher levels take much longer, and save next to nothing here.
    image.save(png, "PNG", compress_level=2)
    return png.getvalue()


def warm_up() -> None:
    """Draws the default look's usual cards. Any other sprite is drawn when it is first needed."""
    piles, melds = zip(*table.STYLES[:3], strict=True)
    for count in range(_USUAL_STOCK):
        cards.stock(piles[0], count)
    for card, size in product((*DECK, JOKER), {*piles, *melds, *hand.USUAL}):
        cards.indexed_card(face_of(card, Look()), size)
    for card, size in product((*DECK, JOKER), hand.USUAL):
        cards.indexed_card(face_of(card, Look(), True), size)
