"""What only tests do to the simulated Discord: crashes, and taps at the same instant."""

import discord
import simcord
from simcord import interactions
from simcord._runtime import _attach_bot
from simcord.backend import serializers

from rummy_bot.cli.simulation import Simulation


class RoughSimulation(Simulation):
    async def restart(self, down_for=0):
        """As after a crash: nothing of the old bot's memory is kept."""
        await self.env.settle()
        await self.env._detach_bot()
        await self._close_bot()
        self.bot = self._new_bot()
        self.env.backend.advance_clock(down_for)
        await _attach_bot(self.env, self.bot)

    async def emit_taps(self, *taps):
        """Send each (member, message, data) at the same instant and unchecked, as a real client
        with an outdated message can."""
        backend, results = self.env.backend, []
        for member, message, data in taps:
            stored = backend.get_message(message.channel_id, message.id)
            guild = getattr(member, "guild", None)
            record, payload = interactions.base_payload(
                backend,
                type=discord.InteractionType.component.value,
                channel_id=stored.channel_id,
                guild_id=guild.id if guild else None,
                user_id=member.id,
                data=data,
            )
            record.source_message_id = stored.id
            payload["message"] = dict(serializers.message_payload(backend, stored))
            backend.emit("INTERACTION_CREATE", payload)
            results.append(simcord.InteractionResult(self.env, record))
        await self.env.settle()
        return results
