"""The voice channels that the bot made, which are the only ones that it may delete."""

import json
from dataclasses import asdict

from sqlalchemy import delete, insert, select

from rummy_bot.model.channels import Shards
from rummy_bot.storage.games import on_shards
from rummy_bot.storage.schema import notes
from rummy_bot.storage.store import Store
from rummy_bot.voice.model import VoiceChannel, VoiceOrder
from rummy_bot.voice.schema import voice_channels

_ORDER = "voice order "


class VoiceChannels:
    def __init__(self, store: Store, shards: Shards) -> None:
        self._database = store.database
        self._upkeep = store.upkeep
        self._shards = shards

    async def all(self) -> list[VoiceChannel]:
        """List the channels on the servers that this process runs."""
        query = select(voice_channels).where(on_shards(self._shards, voice_channels.c.server_id))
        return [VoiceChannel(**row) for row in await self._database.rows(query)]

    async def add(self, channel: VoiceChannel) -> None:
        await self._database.execute(insert(voice_channels).values(asdict(channel)))

    async def drop(self, voice_id: int) -> None:
        await self._database.execute(delete(voice_channels).filter_by(id=voice_id))

    async def orders(self) -> list[VoiceOrder]:
        query = select(notes.c.value).where(notes.c.name.startswith(_ORDER))
        orders = (VoiceOrder(**json.loads(each)) for each in await self._database.values(query))
        return [order for order in orders if self._shards.own(order.server_id)]

    async def add_order(self, order: VoiceOrder) -> None:
        await self._upkeep.set_note(f"{_ORDER}{order.channel_id}", json.dumps(asdict(order)))

    async def drop_order(self, channel_id: int) -> None:
        await self._database.execute(delete(notes).filter_by(name=f"{_ORDER}{channel_id}"))
