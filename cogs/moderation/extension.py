"""The extension that gives moderators their tools, and keeps leavers off the leaderboards."""

from cogs.bot import RummyBot
from cogs.framework import slots
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.moderation import measures, pages, screens
from cogs.moderation.departures import Departures
from cogs.moderation.ids import ModerationAction
from cogs.moderation.notices import Notices
from rummy_bot.moderation.service import Moderation
from rummy_bot.nights.model import Night
from rummy_bot.nights.service import NightService


class ModerationExtension(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        nights: NightService | None = app.parts.get(NightService)
        self._moderation = self.provide(Moderation(app.services, nights))
        self._notices = Notices(app.courier, self._moderation)
        self._departures = Departures(app.courier)
        access = app.services.access
        access.checks.append(self._check)
        access.hiders.append(self._moderation.barred)
        access.roll_calls.append(self._departures.among)
        if nights:
            nights.listeners.append(self._night_changed)
        self.add_subcommands(pages.moderate)
        self.add_routes(
            {
                ModerationAction.MODERATE: pages.home_tapped,
                ModerationAction.MOD_LOBBY: pages.lobby_tapped,
                ModerationAction.MOD_MEMBER: pages.member_picked,
                ModerationAction.MOD_MATCHES: pages.matches_tapped,
                ModerationAction.MOD_NIGHTS: pages.nights_tapped,
                ModerationAction.MOD_BARS: pages.bars_tapped,
                ModerationAction.MOD_LOG: pages.log_tapped,
                ModerationAction.MOD_ASK: measures.ask,
                ModerationAction.MOD_DO: measures.take,
            }
        )
        self.fill(slots.ADMIN_BUTTONS, screens.admin_button)
        self.fill(slots.TABLE_BUTTONS, screens.lobby_button)

    async def cog_load(self) -> None:
        for server_id in await self._moderation.start():
            self._notices.alarms.set(server_id)

    def _check(self, server_id: int, user_id: int, name: str | None) -> None:
        self._departures.saw(server_id, user_id)
        self._moderation.require_unbarred(server_id, user_id, name)

    def _night_changed(self, night: Night) -> None:
        barred = self._moderation.barred(night.server_id)
        if barred and any(each.user_id in barred for each in night.expected):
            self._notices.alarms.set(night.server_id)


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(ModerationExtension(bot.app))
