"""The extension that shows stats, past matches and leaderboards."""

from cogs.bot import RummyBot
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.stats import history, leaderboard
from cogs.stats.ids import StatsAction


class StatsExtension(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.add_subcommands(history.stats, leaderboard.leaderboard, history.history)
        self.add_routes(
            {
                StatsAction.STATS: history.stats_tapped,
                StatsAction.DUELS: history.duels_tapped,
                StatsAction.HISTORY: history.history_tapped,
                StatsAction.RECORD: history.record,
                StatsAction.SEASON: leaderboard.season_tapped,
            }
        )


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(StatsExtension(bot.app))
