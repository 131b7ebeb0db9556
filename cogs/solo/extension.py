"""The extension that rates playing alone, shows that rating, and proposes a level by it."""

from cogs.bot import RummyBot
from cogs.framework import slots
from cogs.framework.context import App, Context
from cogs.framework.extension import Extension
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.solo.levels import figures, nearest_level
from rummy_bot.solo.service import SoloRatings
from rummy_bot.tables.player.table_view import TableView

_HANDS_TO_PROPOSE = 5


async def _stats_line(ctx: Context, user_id: int, mode: Mode) -> str | None:
    mine = await ctx.part(SoloRatings).of(user_id, mode)
    if not mine.hands:
        return None
    nearest = nearest_level(mine, mode)
    level, theirs = ctx.words(f"level-{nearest}"), str(figures()[mode][nearest])
    return ctx.words("solo-rating", rating=str(round(mine.rating)), level=level, theirs=theirs)


async def _fitting_level(ctx: Context, mode: Mode) -> Level | None:
    mine = await ctx.part(SoloRatings).of(ctx.user_id, mode)
    return nearest_level(mine, mode) if mine.hands >= _HANDS_TO_PROPOSE else None


async def _suggesting(ctx: Context, table: TableView) -> None:
    await ctx.part(SoloRatings).exclude(table.id)


class Solo(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ratings = self.provide(SoloRatings(app.services))
        self.fill(slots.STATS_LINES, _stats_line)
        self.fill(slots.FITTING_LEVEL, _fitting_level)
        self.fill(slots.SUGGESTING, _suggesting)

    async def cog_load(self) -> None:
        await self._ratings.start()

    async def stop(self, seconds: float) -> None:
        await self._ratings.alarms.stop(seconds)


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(Solo(bot.app))
