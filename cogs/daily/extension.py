"""The extension that deals everyone on a server the same hand each day."""

from functools import partial

from cogs.bot import RummyBot
from cogs.daily import actions
from cogs.daily.ids import DailyAction
from cogs.daily.results import DailyResults, usual_game
from cogs.framework import slots
from cogs.framework.components import Part, button
from cogs.framework.context import App, Context
from cogs.framework.custom_ids import custom_id
from cogs.framework.extension import Extension
from rummy_bot.daily.service import DailyDeals
from rummy_bot.locales import Words


def _play_page_button(ctx: Context) -> Part | None:
    if not ctx.server_id:
        return None
    return button(ctx.words("button-play-daily"), custom_id(0, DailyAction.DAILY))


def _admin_button(words: Words) -> Part:
    return button(words("button-daily-admin"), custom_id(0, DailyAction.DAILY_ADMIN))


class Daily(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        services = app.services
        deals = self.provide(DailyDeals(services, partial(usual_game, app.courier)))
        self._results = DailyResults(app.courier, deals)
        self.add_subcommands(actions.daily)
        self.add_routes(
            {
                DailyAction.DAILY: actions.daily_tapped,
                DailyAction.DAILY_PLAY: actions.play_tapped,
                DailyAction.DAILY_SHARE: actions.share_tapped,
                DailyAction.DAILY_RECORD: actions.record_tapped,
                DailyAction.DAILY_HARD: actions.hard_tapped,
                DailyAction.DAILY_ADMIN: actions.admin_tapped,
            }
        )
        self.fill(slots.PLAY_PAGE_BUTTONS, _play_page_button)
        self.fill(slots.ADMIN_BUTTONS, _admin_button)

    async def cog_load(self) -> None:
        await self._results.start()


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(Daily(bot.app))
