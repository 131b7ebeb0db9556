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
from rummy_bot.tables.changes.moment import Moment


class Listing(NightSender):
    subject = "The scheduled event"

    def _is_due(self, night: Night) -> bool:
        return night.stage is not Stage.DRAFT and not night.is_listed_rightly

    async def _send(self, night: Night) -> None:
        server, event_id = self._courier.client.get_guild(night.server_id), None
        has = server.me.guild_permissions if server and server.me else discord.Permissions()
        if server and has.create_events:
            try:
                event_id = await self._keep_one_event(server, night)
            except discord.HTTPException as error:
                self._give_up_if_final(night, error)

        def listed(now: Night, _moment: Moment) -> Night:
            # A night that was edited meanwhile has to be listed again.
            return now.with_posts(listed=now.plan == night.plan, event_id=event_id)

        await self._nights.change(night.id, listed)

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
        end = start + timedelta(seconds=night_seconds(night.plan))
        # An event that has begun can't be moved, so a postponed night gets a new one.
        begun = [e for e in events if to_come and e.status is not discord.EventStatus.scheduled]
        events = [each for each in events if each not in begun]
        if to_come and events:
            first = events[0]
            if (first.name, first.description, first.start_time) != (name, about, start):
                await self._courier.wait_turn()
                edit = first.edit(name=name, description=about, start_time=start, end_time=end)
                await wait_uncancelled(edit)
        elif to_come:
            await self._courier.wait_turn()
            made = await server.create_scheduled_event(
                name=name,
                description=about,
                start_time=start,
                end_time=end,
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=where,
            )
            events = [made, *(each for each in await listed() if each not in (made, *begun))]
        kept = events.pop(0).id if events and night.stage.is_open else None
        for event in (*events, *begun):
            await self._courier.wait_turn()
            with suppress(discord.NotFound):
                await wait_uncancelled(event.delete())
        return kept
