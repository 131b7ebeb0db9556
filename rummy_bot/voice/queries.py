"""The voice channels that the bot made, which are the only ones that it may delete."""

from rummy_bot.model.channels import Shards, VoiceChannel, VoiceOrder
from rummy_bot.storage.upkeep import Upkeep


class VoiceChannels:
    def __init__(self, upkeep: Upkeep, shards: Shards) -> None:
        self._upkeep = upkeep
        self._shards = shards

    async def all(self) -> list[VoiceChannel]:
        """Those on the servers that this process runs."""
        return await self._upkeep.voice_channels(self._shards)

    async def add(self, channel: VoiceChannel) -> None:
        await self._upkeep.add_voice_channel(channel)

    async def drop(self, voice_id: int) -> None:
        await self._upkeep.drop_voice_channel(voice_id)

    async def orders(self) -> list[VoiceOrder]:
        return await self._upkeep.voice_orders(self._shards)

    async def add_order(self, order: VoiceOrder) -> None:
        await self._upkeep.add_voice_order(order)

    async def drop_order(self, channel_id: int) -> None:
        await self._upkeep.drop_voice_order(channel_id)
