"""Times of day and time zones, as people type them. Discord doesn't say what a person's zone is."""

import re
import unicodedata
from datetime import UTC, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

_LANGUAGES = ("en", "de")
# People write these all year round, and mean their region's clocks whatever the season.
_ABBREVIATIONS = {
    "Europe/Berlin": "cet cest mez mesz germany deutschland",
    "Europe/London": "bst uk",
    "Europe/Athens": "eet eest",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Australia/Sydney": "aest aedt",
    "Asia/Tokyo": "jst",
}
_OFFSET = re.compile(r"(?:utc|gmt)?(?:([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?)?")
_TIME = re.compile(r"(\d{1,2})(?:[:.,h]?([0-5]\d)(?::00)?)?(?:([ap])\.?m?\.?|uhr|h|o'?clock)?")


def read_time(typed: str) -> time | None:
    """Such as `20:30`, `20.30 Uhr`, `2030`, `8:30 pm` or `8pm`."""
    if not (found := _TIME.fullmatch(_squeezed(typed))):
        return None
    hour, half = int(found[1]), found[3]
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    elif hour > 23 or (half and (hour >= 12) != (half == "p")):
        return None
    return time(hour, int(found[2] or 0))


def zone_named(typed: str) -> tzinfo | None:
    """Such as `Europe/Vienna`, `Wien`, `new york`, `CET` or `UTC+2`."""
    name = _squeezed(typed)
    if name and (found := _OFFSET.fullmatch(name)):
        offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset) if offset else UTC
    key = _zones().get(_letters(name))
    return ZoneInfo(key) if key else None


def _squeezed(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-")
    return "".join(plain.casefold().split())


def _letters(name: str) -> str:
    """Without accents, so that Zurich is Zürich."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", name.casefold()))


@cache
def _zones() -> dict[str, str]:
    # The zones under Etc/ have their signs reversed, and offsets are read without them.
    keys = sorted(key for key in available_timezones() if "/" in key and not key.startswith("Etc/"))
    names = {key.rpartition("/")[2]: key for key in keys} | {key: key for key in keys}
    for language in _LANGUAGES:
        known = Locale(language).time_zones
        names |= {known[key]["city"]: key for key in keys if "city" in known.get(key, ())}
    names |= {name: key for key, usual in _ABBREVIATIONS.items() for name in usual.split()}
    return {_letters(name): key for name, key in names.items()}
