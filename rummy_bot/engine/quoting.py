"""Quoting bad input back to the person who wrote it."""

from collections.abc import Collection
from difflib import get_close_matches

_LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    """Any value, short and safe to print."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return "a number that large"
    if isinstance(value, str):
        return repr(value[:_LONGEST_QUOTE] + ("..." if value[_LONGEST_QUOTE:] else ""))
    return str(value)


def suggestion(word: str, known: Collection[str]) -> str:
    close = get_close_matches(word[:_LONGEST_QUOTE].lower(), known, n=1)
    return f"; did you mean {close[0]}?" if close else f"; the choices are {', '.join(known)}"
