"""A server's best players: of all time, in each month, and before the ratings started afresh."""

from collections.abc import Sequence

from rummy_bot.engine.rules import Mode
from rummy_bot.model.seasons import Contender, Leader, Month, OldRatings, Period
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.support.rate_limits import Throttle
from rummy_bot.tables.services.access import Access

MOST_LEADERS = 15
# This many are read, so that others can move up for those who are hidden or have left.
_MOST_CONTENDERS = 200
# A menu holds 25 options, and one of them is "All time".
MOST_PERIODS = 24
_MOST_OLD_RATINGS = 12
POSTS_A_MINUTE = 3


class Leaderboards:
    def __init__(self, store: Store, clock: Clock, access: Access) -> None:
        self._results = store.results
        self._clock = clock
        self._access = access
        self.posts = Throttle(clock, POSTS_A_MINUTE)

    async def leaders(self, server_id: int, mode: Mode, period: Period | None) -> list[Leader]:
        """Rank by rating or, within a month, by most matches won and then by fewest played."""
        by_wins = isinstance(period, Month)
        if isinstance(period, Month):
            ranked = await self._results.month_winners(server_id, mode, period, _MOST_CONTENDERS)
        else:
            ranked = await self._results.leaders(server_id, mode, _MOST_CONTENDERS, period)
        shown = await self._shown(server_id, ranked)
        merits = [(each.score, each.matches if by_wins else 0) for each in shown]
        return [
            Leader(merits.index(merit) + 1, each.name, each.score, each.matches)
            for each, merit in zip(shown, merits, strict=True)
        ]

    async def periods(self, server_id: int, mode: Mode) -> list[Period]:
        """List this month, those back to the server's first match, and then the old ratings."""
        now = Month.at(self._clock.now())
        first = await self._results.first_month(server_id, mode) or now
        old = (await self.old_ratings(server_id, mode))[:_MOST_OLD_RATINGS]
        earlier = (now.plus(-back) for back in range(1, MOST_PERIODS - len(old)))
        return [now, *(month for month in earlier if month >= first), *old]

    async def old_ratings(self, server_id: int, mode: Mode) -> list[OldRatings]:
        return await self._results.old_ratings(server_id, mode)

    async def _shown(self, server_id: int, ranked: Sequence[Contender]) -> list[Contender]:
        left_out = self._access.hidden_users(server_id)
        while True:
            best = [each for each in ranked if each.user_id not in left_out][:MOST_LEADERS]
            gone = await self._access.departed(server_id, [each.user_id for each in best])
            if not gone:
                return best
            left_out |= gone
