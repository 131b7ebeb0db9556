"""A server's best players, of all time and in each month."""

from rummy_bot.engine.rules import Mode
from rummy_bot.model.seasons import Leader, Month
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.support.rate_limits import Throttle

MOST_LEADERS = 15
# A menu holds 25 options, and one of them is "All time".
MOST_MONTHS = 24
POSTS_A_MINUTE = 3


class Leaderboards:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._results = store.results
        self._clock = clock
        self.posts = Throttle(clock, POSTS_A_MINUTE)

    async def leaders(self, server_id: int, mode: Mode, month: Month | None) -> list[Leader]:
        """Rank by rating or, within a month, by most matches won and then by fewest played."""
        if month:
            rows = await self._results.month_winners(server_id, mode, month, MOST_LEADERS)
            merits = [(won, played) for _, won, played in rows]
        else:
            rated = await self._results.leaders(server_id, mode, MOST_LEADERS)
            rows = [(each.name, each.rating or 0, each.rated) for each in rated]
            merits = [(rating, 0) for _, rating, _ in rows]
        return [
            Leader(merits.index(merit) + 1, *row) for row, merit in zip(rows, merits, strict=True)
        ]

    async def months(self, server_id: int, mode: Mode) -> list[Month]:
        """List this month and the earlier ones, back to the server's first match in this mode."""
        now = Month.at(self._clock.now())
        first = await self._results.first_month(server_id, mode) or now
        return [now, *(m for back in range(1, MOST_MONTHS) if (m := now.plus(-back)) >= first)]
