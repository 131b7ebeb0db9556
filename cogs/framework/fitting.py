"""How much text fits on a phone. Discord doesn't say, so widths are estimated from the letters."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import timedelta
from functools import cache, lru_cache

from babel.dates import format_timedelta

from rummy_bot.locales import LANGUAGES

ROOM = 302  # A message is this many pixels wide on a phone that is 390 wide.
_TEXT, _SMALL_TEXT = 16, 14  # These are the fonts' sizes. Buttons use the small one.
_BUTTON_PADDING, _BUTTON_GAP = 24, 8
# Widths are hundredths of the font's size in Noto Sans, which is a little wider than Discord's.
_WIDTHS = {
    letter: width
    for width, letters in {
        0: "\ufe0e\u200b\u2068\u2069",
        27: "ijl .,:;!·'",
        32: "J()-",
        38: "fIt/•",
        43: "r?",
        50: "csz",
        57: "aekvxyEFLSTZ0123456789+−–",
        63: "bdgopqhnuPVXYBCKRß",
        66: "A",
        75: "DGHU",
        84: "wNOQ…✓",
        94: "mMW",
        98: "♤♡♢♧",
    }.items()
    for letter in letters
}
_SIGN, _EMOJI = 90, 140
FACE = "mm"  # As a label, this is no narrower than the emoji of a card.
_TIME = re.compile(r"<t:\d+:\w>")
_MARKUP = re.compile(r"\*\*|\\(?=.)|\]\([^)]*\)")


@lru_cache(maxsize=8192)
def _width(text: str) -> int:
    """Estimate the text's width. An accent adds nothing to the width of its letter."""
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return sum(
        _WIDTHS.get(c, _SIGN if c < "\U0001f000" and c not in "⚠⏰⏱" else _EMOJI) for c in letters
    )


@cache
def _widest_countdown() -> str:
    """The widest countdown in any of our languages, since Discord writes it in the reader's own."""
    wait = timedelta(minutes=44)
    return max(
        (format_timedelta(wait, add_direction=True, locale=each) for each in LANGUAGES), key=_width
    )


def row_fits(labels: Iterable[str], room: int = ROOM) -> bool:
    widths = (_width(label) * _SMALL_TEXT / 100 + _BUTTON_PADDING + _BUTTON_GAP for label in labels)
    return sum(widths) - _BUTTON_GAP <= room


@lru_cache(maxsize=1024)
def line_count(text: str, pixels: int = ROOM) -> int:
    """How many lines some Markdown takes once it has wrapped."""
    count = 0
    for line in _TIME.sub(_widest_countdown(), text).splitlines():
        room = pixels * 100 // (_SMALL_TEXT if line.startswith("-# ") else _TEXT)
        left = 0
        for word in _MARKUP.sub("", line.removeprefix("-# ")).split():
            if (width := _width(word)) > left:
                count, left = count + 1, room
            left -= width + _WIDTHS[" "]
    return count


def first_within(most: int, texts: Iterable[str]) -> str:
    """The first of the texts that fits in the given number of lines, or else the last."""
    text = ""
    for text in texts:
        if line_count(text) <= most:
            break
    return text
