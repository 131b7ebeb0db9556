"""The emojis that show cards. A screen reader says their names, so those are words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from cogs.framework.components import Part
from cogs.tables.panel.inputs import PanelInputs
from rummy_bot.engine.cards import Card
from rummy_bot.locales import ENGLISH, Words, words_in
from rummy_bot.tables.player.hand_layout import Pick

_RECOLOURED_SUITS = (2, 3)  # Four colours change only the diamonds and the clubs.


@cache
def emoji_name(words: Words, card: Card, four_colours: bool, selected: bool) -> str:
    """A card's emoji name, such as `seven_of_spades`.

    Languages share the English emoji where the face is the same.
    """
    english = words_in(ENGLISH)
    said = (english if words.card(card) == english.card(card) else words).card_name(card)
    letters = unicodedata.normalize("NFD", said.lower()).encode("ascii", "ignore").decode()
    recoloured = four_colours and card.suit in _RECOLOURED_SUITS
    return re.sub(r"\W+", "_", letters) + "_alt" * recoloured + "_selected" * selected


def faces_of(inputs: PanelInputs, picks: Sequence[Pick], chosen: Sequence[Pick]) -> list[Part]:
    """The emoji of each card.

    There are none unless every card has one, or if the player reads cards as words.
    """
    viewer, ids = inputs.viewer, inputs.viewer.emojis
    if inputs.spelt or not ids:
        return []
    four_colours = viewer.settings.four_colours
    names = [emoji_name(viewer.words, pick[0], four_colours, pick in chosen) for pick in picks]
    if not all(name in ids for name in names):
        return []
    return [{"id": str(ids[name]), "name": name} for name in names]
