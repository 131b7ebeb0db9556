"""Lists a night among its server's scheduled events until it ends, if the bot is permitted to."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

import discord

from cogs.framework import wording
from cogs.framework.requests import wait_uncancelled
from cogs.nights.screens import common
from cogs.nights.sender import NightSender
from rummy_bot.nights.model import Night, Stage
from rummy_bot.nights.planning import night_seconds


class Listing(NightSender):
    subject = "The scheduled event"

    def _is_due(self, night: Night) -> bool:
        return night.stage is not Stage.DRAFT and not night.is_listed_rightly

    async def _send(self, night: Night) -> None:
        server, event_id = self._courier.client.get_guild(night.server_id), None
        has = server.me.guild_permissions if server and server.me else discord.Permissions()
        if server and (has.create_events or has.manage_events):
            try:
                event_id = await self._keep_one_event(server, night)
            except discord.HTTPException as error:
                self._give_up_if_final(night, error)
        await self._store_posts(night, listed=True, event_id=event_id)

    async def _keep_one_event(self, server: discord.Guild, night: Night) -> int | None:
        """Leave the night with one event, or with none once it is over.

        A request that seemed to fail may have made one, so only the server's list can tell.
        """
        words = await self._courier.words(night)
        start = datetime.fromtimestamp(night.plan.starts_at or 0, UTC)
        name = common.bare_name(words, night)
        about = f"{common.format_of(words, night.plan)}\n{words('night-event-about')}"
        where = wording.address(night.server_id, night.channel_id)

        async def listed() -> list[discord.ScheduledEvent]:
            await self._courier.wait_turn()
            found = await wait_uncancelled(server.fetch_scheduled_events(with_counts=False))
            ours = server.me.id, name, about, where, start
            return [
                e
                for e in found
                if e.id == night.posts.event_id
                or (e.creator_id, e.name, e.description, e.location, e.start_time) == ours
            ]

        events = await listed()
        to_come = night.stage is Stage.SIGN_UP and start.timestamp() > self._clock.now()
        if to_come and not events:
            await self._courier.wait_turn()
            made = await server.create_scheduled_event(
                name=name,
                description=about,
                start_time=start,
                end_time=start + timedelta(seconds=night_seconds(night.plan)),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=where,
            )
            events = [made, *(each for each in await listed() if each.id != made.id)]
        kept = events.pop(0).id if events and night.stage.is_open else None
        for event in events:
            await self._courier.wait_turn()
            with suppress(discord.NotFound):
                await wait_uncancelled(event.delete())
        return kept
