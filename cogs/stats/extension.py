"""The extension that shows stats, past matches and leaderboards."""

import discord
from discord.app_commands import choices, command, describe

from cogs.bot import RummyBot
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.framework.slash import optional_mode, run, translated, translated_choices
from cogs.stats import history as looking_back
from cogs.stats import leaderboard as ranking
from cogs.stats.ids import StatsAction
from rummy_bot.engine.rules import Mode


@command(description=translated("command-stats"))
@describe(player=translated("option-player"))
async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
    await run(interaction, looking_back.stats, player)


@command(description=translated("command-leaderboard"))
@describe(mode=translated("option-mode"))
@choices(mode=translated_choices("mode", Mode))
async def leaderboard(interaction: discord.Interaction, mode: str | None = None) -> None:
    await run(interaction, ranking.leaderboard, optional_mode(mode))


@command(description=translated("command-history"))
async def history(interaction: discord.Interaction) -> None:
    await run(interaction, looking_back.history)


class Stats(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.add_subcommands(stats, leaderboard, history)
        self.add_routes(
            {
                StatsAction.STATS: looking_back.stats_tapped,
                StatsAction.HISTORY: looking_back.history_tapped,
                StatsAction.RECORD: looking_back.record,
                StatsAction.SEASON: ranking.season_tapped,
            }
        )


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(Stats(bot.app))
