"""An ended hand of a table, as its log tells it."""

from dataclasses import dataclass

from rummy_bot.engine.deal import Deal
from rummy_bot.model.table import LoggedMove


@dataclass(frozen=True, slots=True, repr=False)
class PlayedHand:
    deal: Deal  # This is the deal as it was before its first move.
    log: tuple[LoggedMove, ...]
