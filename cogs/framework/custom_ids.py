"""What a button's `custom_id` holds: `r1:<table>:<action>:<stamp>:<argument>`.

Each extension names its own actions. Posted buttons outlive releases, so an action whose argument
changes its meaning needs a new name. Anyone can forge an id, so handlers check who tapped.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from rummy_bot.model.stamp import Stamp

Choice = TypeVar("Choice")


_ID = re.compile(
    r"r1:([0-9a-f]{1,16}):([a-z_]+):(?:([0-9]{1,6})\.([0-9]{1,6})(?:\.([0-9]{1,6}))?)?:(.*)"
)
_LARGEST_ID = 2**63 - 1


class Tap(NamedTuple):
    table_id: int
    action: str
    stamp: Stamp | None = None
    argument: str = ""


def custom_id(table_id: int, action: str, argument: object = "", stamp: Stamp | None = None) -> str:
    at = ".".join(str(part) for part in stamp if part is not None) if stamp else ""
    return f"r1:{table_id:x}:{action}:{at}:{argument}"


def read_id(text: str) -> Tap | None:
    found = _ID.fullmatch(text)
    if not found or int(found[1], 16) > _LARGEST_ID:
        return None
    stamp = None
    if found[3]:
        stamp = Stamp(int(found[3]), int(found[4]), int(found[5]) if found[5] else None)
    return Tap(int(found[1], 16), found[2], stamp, found[6])


def read_number(text: str, base: int = 10) -> int:
    """An id or a count from a button or menu. Raises `BadCustomId`."""
    if not re.fullmatch(r"[0-9a-f]{1,16}" if base == 16 else r"[0-9]{1,19}", text):
        raise BadCustomId
    if (number := int(text, base)) > _LARGEST_ID:
        raise BadCustomId
    return number


def read_choice(text: str, choices: Iterable[Choice]) -> Choice:
    for choice in choices:
        if str(choice) == text:
            return choice
    raise BadCustomId


class BadCustomId(Exception):
    """A `custom_id` or menu value that none of our messages holds."""
