"""The words in which people type moves and times, gathered from the languages' catalogues."""

import re
from collections.abc import Iterator
from functools import cache

from cogs.framework import wording
from rummy_bot.engine.cards import KING
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.model.profiles import Sort
from rummy_bot.support.local_time import TimeWords
from rummy_bot.tables.player.typed.vocabulary import (
    Link,
    Meaning,
    Rank,
    Suit,
    Tool,
    Verb,
    Vocabulary,
)

_NOTATED_CARD = re.compile(r"\b[2-9TJQKA][SHDC]\b|\*")


@cache
def vocabulary(language: str) -> Vocabulary:
    own, *others = _own_first(language)
    return Vocabulary(_phrases(own), (phrase for words in others for phrase in _phrases(words)))


def time_words(language: str) -> list[TimeWords]:
    return [
        TimeWords(
            words.language,
            fillers=tuple(words.each("typed-time-fillers")),
            am=tuple(words.each("typed-am")),
            pm=tuple(words.each("typed-pm")),
            zones=tuple(_zone_names(words)),
        )
        for words in _own_first(language)
    ]


def with_cards_spelt(words: Words, refusal: Refusal) -> Refusal:
    """The refusal with the cards of the moves that it quotes in words, which can be typed too."""
    quoted = {
        name: _NOTATED_CARD.sub(lambda card: words.card_name(*read_cards(card[0])), moves)
        for name, moves in refusal.figures.items()
        if name in ("options", "example")
    }
    return Refusal(refusal.code, **refusal.figures | quoted)


def _own_first(language: str) -> list[Words]:
    return [words_in(each) for each in dict.fromkeys((language, *LANGUAGES))]


def _zone_names(words: Words) -> Iterator[tuple[str, str]]:
    for line in words("typed-zones").splitlines():
        zone, _, names = line.partition(":")
        yield from ((name, zone.strip()) for name in names.split(","))


def _phrases(words: Words) -> Iterator[tuple[str, Meaning]]:
    meanings: list[Verb | Tool | Link] = [*Verb, *Tool, *Link]
    for meaning in meanings:
        name = wording.key(meaning.name)
        if words.has(f"button-{name}") and not isinstance(meaning, Link):
            yield words(f"button-{name}"), meaning
        if words.has(f"typed-{name}"):
            yield from ((phrase, meaning) for phrase in words.each(f"typed-{name}"))
    for order in Sort:
        yield from ((phrase, order) for phrase in words.each(f"typed-by-{order}"))
    yield words("card-joker"), Link.JOKER
    for number, letter in enumerate(reversed(words.courts)):
        yield letter, Rank(KING - number)
    for place, spelling in _spellings(words, "card-ranks", "typed-ranks", "typed-plurals"):
        yield spelling, Rank(place + 1)
    yield from ((spelling, Link.PLURAL) for _, spelling in _spellings(words, "typed-plurals"))
    for place, spelling in _spellings(words, "card-suits", "typed-suits"):
        yield spelling, Suit(place)


def _spellings(words: Words, *keys: str) -> Iterator[tuple[int, str]]:
    for key in keys:
        for place, spellings in enumerate(words.each(key)):
            yield from ((place, spelling) for spelling in spellings.split("/"))
