"""The way in: a scene's picture as a PNG."""

from io import BytesIO
from typing import assert_never

from PIL import Image

from renderers import sprites
from renderers.charts import draw_scores, draw_stats
from renderers.faces import face_of
from renderers.hand import draw_hand, draw_melds
from renderers.results import draw_reveal, draw_showdown
from renderers.scenes import (
    HandScene,
    Look,
    MeldsScene,
    RevealScene,
    Scene,
    ScoreScene,
    ShowdownScene,
    StatsScene,
    TableScene,
)
from renderers.sprites import SMALL, TINY
from renderers.table import draw_table
from rummy_bot.engine.cards import ACE, DECK, JOKER, KING
from rummy_bot.engine.melds import Meld

_MOST_CARDS = 110


def render(scene: Scene) -> bytes:
    png = BytesIO()
    draw(scene).save(png, "PNG", compress_level=1)
    return png.getvalue()


def draw(scene: Scene) -> Image.Image:
    match scene:
        case HandScene():
            return draw_hand(scene)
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
        case _:
            assert_never(scene)


def warm_up() -> None:
    """Draws the default look's usual sprites. Any other is drawn when it is first needed."""
    look = Look()
    for card in (*DECK, JOKER):
        draw(HandScene(look, (), (card,)))
        draw(HandScene(look, (), (card,), new=card))
        for size in (SMALL, TINY):
            sprites.index(size, face_of(card, look))
    for stock in range(_MOST_CARDS):
        draw(TableScene(look, stock, True, None, ()))
    # Runs with a joker in each place: alone, then enough of them for every meld's number.
    runs = tuple(
        Meld((*DECK[:place], JOKER, *DECK[place + 1 : KING]), ACE, 0) for place in range(KING)
    )
    for changed in (frozenset[int](), frozenset(range(3 * KING))):
        for melds in (*((run,) for run in runs), 3 * runs):
            draw(TableScene(look, 0, False, None, melds, changed))
    # Hands in each width of card, with the new card in each place.
    hand = (*DECK[:7], JOKER, *DECK[7:KING])
    for count in range(5):
        groups = tuple(hand[3 * group : 3 * group + 3] for group in range(count))
        for new in hand:
            render(HandScene(look, groups, hand[3 * count :], new))
