"""All that the bot says, in each language, from the Fluent files beside this one."""

import logging
from collections.abc import Generator, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel import negotiate_locale
from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from rummy_bot.engine.cards import DECK, SUIT_SIGNS, Card

log = logging.getLogger(__name__)

LANGUAGES = ("en", "de")
ENGLISH = LANGUAGES[0]

# As emoji, spades and clubs vanish in a dark theme. This selector asks for the plain sign.
_AS_TEXT = {ord(sign): sign + "\ufe0e" for sign in SUIT_SIGNS}


@cache
def language_of(locale: str) -> str:
    return negotiate_locale([locale], LANGUAGES, sep="-") or ENGLISH


def catalogue(language: str) -> str:
    parts = sorted(files(__name__).joinpath(language).iterdir(), key=lambda file: file.name)
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


@cache
def _parsed(text: str) -> Resource:
    """Parse a catalogue once.

    Every language falls back on English, which takes a tenth of a second to parse.
    """
    return FluentParser(with_spans=False).parse(text.translate(_AS_TEXT))


class _Catalogues(AbstractResourceLoader):
    def resources(
        self, locale: str, resource_ids: list[str]
    ) -> Generator[list[Resource], None, None]:
        yield [_parsed(catalogue(locale))]


class _Bundle(FluentBundle):
    """Logs a faulty message, which `FluentLocalization` would pass over in silence."""

    def format_pattern(self, pattern: Any, args: dict[str, Any] | None = None) -> Any:
        text, errors = super().format_pattern(pattern, args)
        if errors:
            log.error("A message in %s is faulty: %s", self.locales[0], errors)
        return text, errors


class Words:
    """Call it with a key and the message's variables. Pass ids as strings, or they get commas."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._messages = FluentLocalization(
            [language, ENGLISH], [], _Catalogues(), bundle_class=_Bundle
        )
        # A panel needs some thirty messages, and nearly all of them have been formatted before.
        self._say = lru_cache(maxsize=4096)(self._format)
        self.courts = self("card-courts")
        ranks = ("", "A", *map(str, range(2, 11)), *self.courts)
        self._cards = {c: ranks[c.rank] + SUIT_SIGNS[c.suit].translate(_AS_TEXT) for c in DECK}

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._say(key, *variables.items())

    def has(self, key: str) -> bool:
        """Whether there is such a message. It must be one that has no variables."""
        return self._messages.format_value(key) != key

    def card(self, card: Card) -> str:
        return self._cards.get(card, "★")

    def card_name(self, card: Card) -> str:
        """The card in words, such as "king of hearts"."""
        if not card.rank:
            return self("card-joker")
        rank, suit = self.each("card-ranks")[card.rank - 1], self.each("card-suits")[card.suit]
        return self("card-name", rank=rank, suit=suit)

    def each(self, key: str) -> list[str]:
        """The items of a message that is a list with commas."""
        return [item.strip() for item in self(key).split(",")]

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def listing(self, items: Iterable[str]) -> str:
        *first, last = list(items) or [""]
        return self("list-and", first=", ".join(first), last=last) if first else last

    def _format(self, key: str, *variables: tuple[str, str | int]) -> str:
        text = self._messages.format_value(key, dict(variables))
        if text == key:
            log.error("There is no message %s", key)
        return text


@cache
def words_in(language: str) -> Words:
    return Words(language_of(language))
