"""Turning names, refusals and times into text that is safe to send."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from rummy_bot.engine.cards import Card
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words

_ZERO_WIDTH = "\u200b"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_DIRECTION_MARKS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")


class Markup(str):
    """A value in a refusal that must not be escaped, such as a channel's mention."""

    __slots__ = ()


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """What someone wrote, on one line and unable to format, mention or link."""
    visible = re.sub(r"[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]", " ", text)
    escaped = re.sub(r"([\\*_~`|>#\[\]-])", r"\\\1", " ".join(visible.split()))
    unlisted = re.sub(r"^(\d+)\.", r"\1\\.", escaped)
    return isolated(re.sub(r"([@<:]|\.(?=\S))", rf"\1{_ZERO_WIDTH}", unlisted))


def isolated(text: str) -> str:
    """Text that reads from right to left, fenced in so that it can't reorder its neighbours.

    `plain` does this already. Call it for a name in a label, which needs no escaping.
    """
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        return f"\u2068{_DIRECTION_MARKS.sub('', text)}\u2069"
    return _DIRECTION_MARKS.sub("", text)


def person(words: Words, name: str) -> str:
    return plain(name) or words("someone")


def explain(words: Words, refusal: Refusal) -> str:
    def said(value: object) -> str | int:
        match value:
            case Card():
                return words.card(value)
            case Mode():
                return mode_name(words, value)
            case tuple():
                return words.cards(value)
            case int() | Markup():
                return value
            case list():
                return words.listing(words(key) for key in value)
        return plain(str(value))

    figures = {name: said(value) for name, value in refusal.figures.items()}
    return words(f"refusal-{key(refusal.code)}", **figures)


def filled(words: Words, name: str, texts: Mapping[str, object], **variables: str | int) -> str:
    """Format a message whose `texts` seldom recur, such as a hand, without caching those texts."""
    return words(name, **{each: f"{{{each}}}" for each in texts}, **variables).format_map(texts)


def key(name: object) -> str:
    return str(name).lower().replace("_", "-")


def mode_name(words: Words, mode: Mode) -> str:
    return words(f"mode-{mode}")


def timestamp(seconds: float, style: str = "R") -> str:
    return f"<t:{int(seconds)}:{style}>"


def address(server_id: int, channel_id: int) -> str:
    return f"https://discord.com/channels/{server_id or '@me'}/{channel_id}"
