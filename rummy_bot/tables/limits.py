"""Bounds that real players don't reach."""

from collections import Counter
from dataclasses import dataclass

from rummy_bot.support.clock import MINUTE, Clock

LONGEST_TYPED_MOVE = 600
LONGEST_TROPHY = 60


@dataclass(frozen=True, slots=True)
class Limits:
    tables_a_person: int = 10
    tables_a_server: int = 500
    invitations_a_minute: int = 10
    taps_a_minute: int = 300


class Throttle:
    """Counts what each person does in the current minute."""

    def __init__(self, clock: Clock, most: int) -> None:
        self._clock = clock
        self._most = most
        self._minute = 0.0
        self._counts: Counter[int] = Counter()

    def allows(self, user_id: int) -> bool:
        if (minute := self._clock.now() // MINUTE) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[user_id] += 1
        return self._counts[user_id] <= self._most
