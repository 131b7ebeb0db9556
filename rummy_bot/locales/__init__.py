"""All that the bot says, in each language, from the Fluent files beside this one."""

import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from rummy_bot.engine.cards import DECK, SUIT_SIGNS, Card

log = logging.getLogger(__name__)

LANGUAGES = ("en", "de")
ENGLISH = LANGUAGES[0]

# As emoji, spades and clubs vanish in a dark theme. This selector asks for the plain sign.
_AS_TEXT = {ord(sign): sign + "\ufe0e" for sign in SUIT_SIGNS}


def language_of(locale: str) -> str:
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


def catalogue(language: str) -> str:
    parts = sorted(files(__name__).joinpath(language).iterdir(), key=lambda file: file.name)
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


class Words:
    """Call it with a key and the message's variables. Pass ids as strings, or they get commas."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(catalogue(language).translate(_AS_TEXT)))
        # A panel says some thirty things, nearly all of which it has said before.
        self._say = lru_cache(maxsize=4096)(self._format)
        self.courts = self("card-courts")
        ranks = ("", "A", *map(str, range(2, 11)), *self.courts)
        self._cards = {c: ranks[c.rank] + SUIT_SIGNS[c.suit].translate(_AS_TEXT) for c in DECK}

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._say(key, *variables.items())

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def card(self, card: Card) -> str:
        return self._cards.get(card, "★")

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def listing(self, items: Iterable[str]) -> str:
        *first, last = list(items) or [""]
        return self("list-and", first=", ".join(first), last=last) if first else last

    def _format(self, key: str, *variables: tuple[str, str | int]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(variables))
        if errors:
            log.error("The %s message %s is faulty: %s", self.language, key, errors)
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language) if language in LANGUAGES else words_in(ENGLISH)
