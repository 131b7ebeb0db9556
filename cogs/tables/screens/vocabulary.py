"""The words that `/rummy move` understands, gathered from every language's catalogue."""

from collections.abc import Iterator
from functools import cache

from cogs.framework import wording
from rummy_bot.engine.cards import KING
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.tables.player.typed.vocabulary import (
    Link,
    Meaning,
    Rank,
    Suit,
    Tool,
    Verb,
    Vocabulary,
)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(phrase for language in LANGUAGES for phrase in _phrases(words_in(language)))


def _phrases(words: Words) -> Iterator[tuple[str, Meaning]]:
    meanings: list[Verb | Tool | Link] = [*Verb, *Tool, *Link]
    for meaning in meanings:
        name = wording.key(meaning.name)
        if words.has(f"button-{name}") and not isinstance(meaning, Link):
            yield words(f"button-{name}"), meaning
        if words.has(f"typed-{name}"):
            yield from ((phrase, meaning) for phrase in words.each(f"typed-{name}"))
    yield words("card-joker"), Link.JOKER
    for number, letter in enumerate(reversed(words.courts)):
        yield letter, Rank(KING - number)
    for key in ("card-ranks", "typed-ranks"):
        for number, spellings in enumerate(words.each(key), 1):
            yield from ((spelling, Rank(number)) for spelling in spellings.split("/"))
    for key in ("card-suits", "typed-suits"):
        for number, spellings in enumerate(words.each(key)):
            yield from ((spelling, Suit(number)) for spelling in spellings.split("/"))
