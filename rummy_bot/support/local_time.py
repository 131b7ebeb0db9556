"""Times of day and time zones, as people type them. Discord doesn't say what a person's zone is."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

_OFFSET = re.compile(r"(?:utc|gmt)?(?:([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?)?")
_TIME = re.compile(r"(\d{1,2})(?:[:.,h]?([0-5]\d)(?::00)?)?(\D*)")


@dataclass(frozen=True, slots=True)
class TimeWords:
    """What one language writes after a time, and its names for zones besides their cities."""

    language: str
    oclock: tuple[str, ...]
    am: tuple[str, ...]
    pm: tuple[str, ...]
    zones: tuple[tuple[str, str], ...]  # Each is a name, and the key of the zone that it means.


def read_time(typed: str, languages: Sequence[TimeWords]) -> time | None:
    """Read a time such as `20:30`, `2030` or `8:30 pm`, in the first language that can."""
    if not (found := _TIME.fullmatch(_squeezed(typed))):
        return None
    halves = {
        _squeezed(word): half
        for each in reversed(languages)
        for half, words in (("", ("", *each.oclock)), ("a", each.am), ("p", each.pm))
        for word in words
    }
    hour, half = int(found[1]), halves.get(found[3])
    if half is None:
        return None
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    elif hour > 23 or (half and (hour >= 12) != (half == "p")):
        return None
    return time(hour, int(found[2] or 0))


def zone_named(typed: str, languages: Sequence[TimeWords]) -> tzinfo | None:
    """Read a zone such as `Europe/Vienna`, `Wien`, `new york`, `CET` or `UTC+2`."""
    name = _squeezed(typed)
    if name and (found := _OFFSET.fullmatch(name)):
        offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset) if offset else UTC
    key = next(filter(None, (_zones(each).get(_letters(name)) for each in languages)), None)
    return ZoneInfo(key) if key else None


def _squeezed(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-")
    return "".join(plain.casefold().split())


def _letters(name: str) -> str:
    """Drop accents and punctuation, so that Zurich is Zürich."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


@cache
def _zones(words: TimeWords) -> dict[str, str]:
    # The zones under Etc/ have their signs reversed, and offsets are read without them.
    keys = sorted(key for key in available_timezones() if "/" in key and not key.startswith("Etc/"))
    names = {key.rpartition("/")[2]: key for key in keys} | {key: key for key in keys}
    known = Locale(words.language).time_zones
    names |= {known[key]["city"]: key for key in keys if "city" in known.get(key, ())}
    names |= dict(words.zones)
    return {_letters(name): key for name, key in names.items()}
