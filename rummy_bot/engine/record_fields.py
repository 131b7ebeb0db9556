"""A record's TOML, read so that every fault gets a message that names it."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from rummy_bot.engine.quoting import quoted, suggestion

_LARGEST_NUMBER = 999_999_999
# tomllib takes quadratic time over a key such as a.a.a.a, and no record has a use for one.
_MOST_DOTS = 200
_SHOWN_AROUND_FAULT = 50  # This many characters are quoted on each side of a fault.
_KINDS: dict[type, tuple[str, str]] = {
    str: ("text in quotes", "texts in quotes"),
    int: ("a whole number", "whole numbers"),
    bool: ("true or false", "true or false"),
    dict: ("a table", "tables"),
}

T = TypeVar("T")


class BadRecord(ValueError):
    """A file that is no record. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Fields:
    """One TOML table, and where in the record it stands."""

    values: dict[str, Any]
    place: str = ""

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def fault(self, cause: str) -> BadRecord:
        return BadRecord(f"{self.place}: {cause}" if self.place else cause)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                raise self.fault(f"there is no key {quoted(key)}{suggestion(key, keys)}")

    def one(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The key's value. Without a default it must be there."""
        if key not in self and default is not None:
            return default
        if key not in self:
            raise self.fault(f"{key} is missing")
        return self._checked(key, self.values[key], kind, _KINDS[kind][0])

    def many(self, key: str, kind: type[T], *, signed: bool = False) -> tuple[T, ...]:
        """The key's list, by default empty."""
        wanted = f"a list of {_KINDS[kind][1]}"
        items = self._checked(key, self.values.get(key, []), list, wanted)
        return tuple(self._checked(key, item, kind, wanted, signed) for item in items)

    def _checked(self, key: str, value: Any, kind: type[T], wanted: str, signed: bool = False) -> T:
        # isinstance would accept true as a number.
        if type(value) is not kind:
            raise self.fault(f"{key} must be {wanted}; found {quoted(value)}")
        if isinstance(value, int) and not 0 <= (abs(value) if signed else value) <= _LARGEST_NUMBER:
            raise self.fault(f"{key} can't be {quoted(value)}")
        return value


def read_fields(text: str) -> Fields:
    if not text.strip():
        raise BadRecord("the file is empty")
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n") if line[:1] != "#"):
        raise BadRecord("the file is nested too deeply")
    try:
        return Fields(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, error) from None
    except RecursionError:
        raise BadRecord("the file is nested too deeply") from None
    except ValueError:
        raise BadRecord("the file holds a number that is too long") from None


def _not_toml(text: str, error: tomllib.TOMLDecodeError) -> BadRecord:
    """Shows the faulty line. Before Python 3.14, tomllib gives its place only in the message."""
    cause, _, place = str(error).rpartition(" (at ")
    lines = text.split("\n")
    if found := re.match(r"line (\d+), column (\d+)", place):
        number, column = int(found[1]), int(found[2])
    else:
        # The text ended while a quote or a bracket was still open.
        number = text.rstrip().count("\n") + 1
        column, cause = len(lines[number - 1]), f"{cause} at the end of the file"
    shown = lines[number - 1][max(0, column - _SHOWN_AROUND_FAULT) : column + _SHOWN_AROUND_FAULT]
    return BadRecord(f"line {number} is not valid TOML ({cause}): {shown!r}")
