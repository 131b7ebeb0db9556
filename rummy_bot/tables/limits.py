"""Bounds that real players don't reach."""

from dataclasses import dataclass

LONGEST_TYPED_MOVE = 600
LONGEST_TROPHY = 60


@dataclass(frozen=True, slots=True)
class Limits:
    tables_a_person: int = 10
    tables_a_server: int = 500
    # With fewer live tables than this, a slow bot is not their doing, and none is declined.
    tables_at_any_load: int = 100
    invitations_a_minute: int = 10
    taps_a_minute: int = 300
