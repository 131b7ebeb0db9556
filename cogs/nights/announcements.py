"""What a night posts besides its own message: notices, a season's champion, and the next night."""

import discord

from cogs.framework.components import Screen
from cogs.nights.screens import league, notices
from cogs.nights.sender import NightSender
from rummy_bot.nights.model import Night
from rummy_bot.tables.changes.moment import Moment


class Announcements(NightSender):
    subject = "An announcement"

    def _is_due(self, night: Night) -> bool:
        # These wait for the night's own message, so that they stand below it.
        return night.is_shown and (night.posts.notice is not None or night.has_to_hand_on)

    async def _send(self, night: Night) -> None:
        words = await self._courier.words(night)
        if night.posts.notice:
            shown = await self._nights.as_shown(night)
            for part, message in enumerate(notices.messages(words, shown, self._clock.now())):
                await self._post(night, message, f"notice {night.posts.notices} {part}")
            await self._nights.change(night.id, _notice_posted, night.posts.notices)
            return
        if night.ends_season and (season := await self._nights.season_of(night)).champions:
            await self._post(night, league.champion(words, season), "champion")
        await self._nights.hand_on(night)

    async def _post(self, night: Night, shown: Screen, what: str) -> None:
        if not self._may(night, ("view_channel", "send_messages")):
            return
        if shown.scenes and not self._may(night, ("attach_files",)):
            shown = shown.as_text("")
        try:
            await self._courier.post(night, shown, f"{night.id} {what}", routine=False)
        except discord.HTTPException as error:
            self._give_up_if_final(night, error)


def _notice_posted(night: Night, _moment: Moment, number: int) -> Night:
    """Note that this notice was posted. A newer one may have become due while it was being sent."""
    return night.with_posts(notice=None) if night.posts.notices == number else night
