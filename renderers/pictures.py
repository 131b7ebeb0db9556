"""Turning a scene into a PNG. The rest of the program calls only this module."""

from dataclasses import replace
from io import BytesIO
from itertools import product
from typing import assert_never

from PIL import Image

from renderers import sprites
from renderers.charts import draw_scores, draw_stats
from renderers.faces import face_of
from renderers.hand import draw_hand, draw_melds
from renderers.panel import draw_panel
from renderers.results import draw_reveal, draw_showdown
from renderers.scenes import (
    HandScene,
    Look,
    MeldsScene,
    PanelScene,
    RevealScene,
    Scene,
    ScoreScene,
    ShowdownScene,
    StandingsScene,
    StatsScene,
    TableScene,
)
from renderers.sprites import MEDIUM, SMALL, TINY
from renderers.standings import draw_standings
from renderers.table import draw_table
from rummy_bot.engine.cards import ACE, DECK, JOKER, KING
from rummy_bot.engine.melds import Meld

_MOST_CARDS = 110


def render(scene: Scene) -> bytes:
    png = BytesIO()
    # Higher levels take longer, and save next to nothing on these pictures.
    draw(scene).save(png, "PNG", compress_level=2)
    return png.getvalue()


def draw(scene: Scene) -> Image.Image:
    match scene:
        case HandScene():
            return draw_hand(scene)
        case PanelScene():
            return draw_panel(scene)
        case TableScene():
            return draw_table(scene)
        case ShowdownScene():
            return draw_showdown(scene)
        case RevealScene():
            return draw_reveal(scene)
        case MeldsScene():
            return draw_melds(scene)
        case ScoreScene():
            return draw_scores(scene)
        case StatsScene():
            return draw_stats(scene)
        case StandingsScene():
            return draw_standings(scene)
        case _:
            assert_never(scene)


def warm_up() -> None:
    """Draws the default look's usual sprites. Any other is drawn when it is first needed."""
    look = Look()
    bare = TableScene(look, 0, True, None, ())
    for card in (*DECK, JOKER):
        for new in (None, card):
            draw(PanelScene(replace(bare, top=card), HandScene(look, (), (card,), new)))
        for size in (MEDIUM, SMALL, TINY):
            sprites.index(size, face_of(card, look))
    for stock in range(_MOST_CARDS):
        draw(replace(bare, stock=stock))
    # Runs with a joker in each place, and enough of them for each size of card.
    runs = tuple(Meld((JOKER, *DECK[low + 1 : low + 3]), ACE + low, 0) for low in range(KING - 2))
    hand = (*DECK[:7], JOKER, *DECK[7:KING])
    for changed in (frozenset[int](), frozenset(range(KING))):
        for start, count in product(range(0, len(runs), 2), (2, 5, 6, 10)):
            melds = (runs * 2)[start : start + count]
            table = replace(bare, stock=31, top=JOKER, melds=melds, changed=changed)
            draw(PanelScene(table, HandScene(look, (), hand)))
            draw(table)
    # Hands in each width of card, with the new card in each place.
    for count in range(5):
        groups = tuple(hand[3 * group : 3 * group + 3] for group in range(count))
        for new in hand:
            held = HandScene(look, groups, hand[3 * count :], new, fitting=hand)
            render(PanelScene(bare, held))
