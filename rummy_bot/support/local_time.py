"""Times of day and time zones, as people type them. Discord doesn't say what a person's zone is.

Each reader returns every meaning of the text, so that its caller can ask which one was meant.
The words come from Babel and the time zone database. General date parsers don't suit this, because
they guess: dateparser reads "um 20 Uhr" as the twentieth of the month.

The first look-up opens every zone's file, so call these functions in a thread.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from rummy_bot.support.clock import DAY, HOUR

_OFFSET = re.compile(r"(?:utc|gmt)?(?:([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?)?")
_DIGITS = re.compile(r"([^\d+-]*)(\d{1,2})(?:[:.,h]?([0-5]\d)(?::00)?)?([^\d+-]*)")
# Outside these regions, a zone's old name may end in a word such as West, which is no city.
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Europe", "Indian", "Pacific")

Names = dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class TimeWords:
    """The words of one language that Babel doesn't have."""

    language: str
    fillers: tuple[str, ...]  # These words, such as "at", may stand beside a time or a zone.
    am: tuple[str, ...]
    pm: tuple[str, ...]
    zones: tuple[tuple[str, str], ...]  # Each is a name, and the key of a zone that it means.


def read_time(typed: str, languages: Sequence[TimeWords]) -> list[timedelta]:
    """Read a time such as `20:30`, `at 8pm` or `noon`, as the time since the day began.

    The first language is the writer's own. It decides whether `7:30` may be in the evening.
    """
    text = _squeezed(typed)
    if not (found := _DIGITS.fullmatch(text)):
        named = (_named_hours(each).get(_bare(text, each)) for each in languages)
        return [timedelta(hours=hour) for hour in named if hour][:1]
    hour, minute = int(found[2]), int(found[3] or 0)
    said = (_periods(each).get(_bare(found[1] + found[4], each)) for each in languages)
    if (period := next((each for each in said if each is not None), None)) is None:
        return []
    hours = [hour]
    if period:
        readings = (hour % 12, hour % 12 + 12) if 1 <= hour <= 12 else (hour,)
        hours = [each for each in readings if each in period]
    elif 1 <= hour < 12 and found[2][0] != "0" and (_has_am_and_pm(languages[0]) or not found[3]):
        hours.append(hour + 12)
    times = (timedelta(hours=each, minutes=minute) for each in hours)
    return [each for each in times if each <= timedelta(days=1)]


def split_zone(typed: str, languages: Sequence[TimeWords]) -> tuple[str, str]:
    """Split a text such as `8pm EST` into the longest time at its start, and the rest."""
    words = typed.split()
    for end in range(len(words), 0, -1):
        if read_time(time := " ".join(words[:end]), languages):
            return time, " ".join(words[end:])
    return typed, ""


def read_zone(typed: str, languages: Sequence[TimeWords], now: float) -> list[str]:
    """Read a zone such as `Wien`, `India`, `Eastern Time` or `UTC+2`, as keys for `zone_of`."""
    text = _squeezed(typed)
    if text and (found := _OFFSET.fullmatch(text)):
        hours, minutes = int(found[2] or 0), int(found[3] or 0)
        return [f"UTC{found[1]}{hours:02}:{minutes:02}" if hours or minutes else "UTC"]
    sources = [
        *(_indexed(each.zones) for each in languages),
        *map(_babels_names, languages),
        _abbreviations(datetime.fromtimestamp(now, UTC).year),
    ]
    spellings = [_letters(text), *(_bare(text, each) for each in languages)]
    spellings += [re.sub(r"(?<=[aou])e", "", each) for each in spellings]  # Muenchen is München.
    keys = next((names[each] for each in spellings for names in sources if each in names), [])
    place, comma, region = typed.partition(",")
    if comma and not keys and (wider := read_zone(region, languages, now)):
        return agreeing_zones(wider, read_zone(place, languages, now), now)
    return distinct_zones(sorted(keys, key=lambda key: _obscurity(key, languages)), now)


def agreeing_zones(some: Sequence[str], others: Sequence[str], now: float) -> list[str]:
    """Combine the meanings of two names for one zone. If they disagree, all stay possible."""
    shared = [key for key in others if len(distinct_zones([*some, key], now)) == len(some)]
    return shared or [*some, *others]


def distinct_zones(keys: Iterable[str], now: float) -> list[str]:
    """Keep only the first of those zones whose clocks agree throughout the coming year."""
    days = [datetime.fromtimestamp(now + day * DAY, UTC) for day in range(0, 365, 3)]
    by_clock: dict[tuple[timedelta | None, ...], str] = {}
    for key in keys:
        zone = zone_of(key)
        by_clock.setdefault(tuple(day.astimezone(zone).utcoffset() for day in days), key)
    return list(by_clock.values())


def zone_of(key: str) -> tzinfo:
    return datetime.strptime(key, "UTC%z").tzinfo or UTC if is_offset(key) else ZoneInfo(key)


def is_offset(key: str) -> bool:
    return key.startswith(("UTC+", "UTC-"))


def city_of(key: str, language: str) -> str:
    city: str = Locale(language).time_zones.get(key, {}).get("city", "")
    return city or key.rpartition("/")[2].replace("_", " ")


def _squeezed(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-")
    return "".join(plain.casefold().split())


def _letters(name: str) -> str:
    """Drop accents and punctuation, so that Zurich is Zürich."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def _bare(text: str, words: TimeWords) -> str:
    """Return the text's letters without the filler words at either end, unless they are a word."""
    letters = _letters(text)
    fillers = "|".join(sorted(map(_letters, words.fillers), key=len, reverse=True))
    if letters in _periods(words) or letters in _named_hours(words):
        return letters
    found = re.fullmatch(rf"(?:{fillers})*?({'|'.join(_periods(words))})(?:{fillers})*", letters)
    found = found or re.fullmatch(rf"(?:{fillers})*?({'|'.join(_named_hours(words))})", letters)
    return found[1] if found else re.sub(rf"(?:{fillers})+$", "", letters)


def _has_am_and_pm(words: TimeWords) -> bool:
    return "h" in Locale(words.language).time_formats["short"].pattern


@cache
def _periods(words: TimeWords) -> dict[str, frozenset[int]]:
    """Map words such as "pm" and "in the evening" to their hours. No word means no limit."""
    locale, periods = Locale(words.language), {"": frozenset[int]()}
    for period, (rule, *_) in locale.day_period_rules[None].items():
        # People stretch these words, as in "9 in the evening", so each gets twelve hours.
        first = rule.get("from", rule.get("at")) // HOUR
        start = 0 if period.startswith("morning") else 18 if period.startswith("night") else first
        start = min(start, 12) if period.startswith("evening") else start
        hours = frozenset((start + each) % 24 for each in range(12))
        periods[_letters(locale.day_periods["format"]["wide"][period])] = hours
    periods |= dict.fromkeys(map(_letters, words.am), frozenset(range(12)))
    return periods | dict.fromkeys(map(_letters, words.pm), frozenset(range(12, 24)))


@cache
def _named_hours(words: TimeWords) -> dict[str, int]:
    """Map words such as "midnight" to their hours.

    Midnight is the end of the chosen day, and German's noon is the first hour of its afternoon.
    """
    periods = Locale(words.language).day_periods
    names = [periods[context]["wide"] for context in ("format", "stand-alone")]
    noons = (each.get("noon") or each["afternoon1"] for each in names)
    return dict.fromkeys(map(_letters, noons), 12) | {_letters(names[0]["midnight"]): 24}


@cache
def _indexed(names: tuple[tuple[str, str], ...]) -> Names:
    index = defaultdict(list)
    for name, key in names:
        index[_letters(name)].append(key)
    return dict(index)


@cache
def _keys() -> list[str]:
    # The zones under Etc/ have their signs reversed, and offsets are read without them.
    return sorted(key for key in available_timezones() if "/" in key and not key.startswith("Etc/"))


def _obscurity(key: str, languages: Sequence[TimeWords]) -> int:
    """Rank the zones that a language lists first, and then those that Windows names."""
    if any(key == listed for each in languages for _, listed in each.zones):
        return 0
    return 1 if key in get_global("windows_zone_mapping").values() else 2


@cache
def _babels_names(words: TimeWords) -> Names:
    locale, keys = Locale(words.language), _keys()
    countries = get_global("zone_territories")

    def names() -> Iterator[tuple[str, str]]:
        regions = defaultdict(list)
        for key in keys:
            yield key, key
            if key in countries or key.startswith(_REGIONS):
                yield key.rpartition("/")[2], key
                yield city_of(key, words.language), key
            if country := locale.territories.get(countries.get(key, "")):
                yield country, key
                if countries[key] == "US":
                    yield from (("US", key), ("USA", key))
            regions[get_global("meta_zones").get(key)].append(key)
        for region, members in regions.items():
            # Central European Time means Berlin's clocks, although Algiers has it all year.
            least = min(_obscurity(key, [words]) for key in members)
            usual = [key for key in members if _obscurity(key, [words]) == least]
            for width in locale.meta_zones.get(region, {}).values():
                yield from ((name, key) for name in width.values() for key in usual)

    return _indexed(tuple(each for each in names() if _letters(each[0])))


@cache
def _abbreviations(year: int) -> Names:
    days = [datetime(year, month, 15, tzinfo=UTC) for month in (1, 7)]
    names = ((day.astimezone(ZoneInfo(key)).tzname() or "", key) for key in _keys() for day in days)
    return _indexed(tuple((name, key) for name, key in names if name.isalpha()))
