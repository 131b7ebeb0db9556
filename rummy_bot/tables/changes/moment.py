"""The time and the chance that a change to a table is given."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a change to a table needs from outside."""

    now: float
    chance: Random


def new_id(chance: Random) -> int:
    """Make a random id, so that processes need no shared counter and an id is known at once."""
    return chance.getrandbits(62) + 1
