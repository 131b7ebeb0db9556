"""Finishes the measures that a crash interrupted, tells the tables, and ends bars on time."""

from cogs.framework.delivery import Address, Courier, give_up_if_final
from cogs.framework.errors import REQUEST_ERRORS
from cogs.moderation import screens
from rummy_bot.moderation.model import Kind, Measure, Progress
from rummy_bot.moderation.service import Moderation


class Notices:
    def __init__(self, courier: Courier, moderation: Moderation) -> None:
        self._courier = courier
        self._moderation = moderation
        self.alarms = courier.alarms(self._catch_up, "Moderation on server")
        moderation.listeners.append(self.alarms.set)

    async def _catch_up(self, server_id: int) -> float | None:
        moderation = self._moderation
        await moderation.carry_out(server_id)
        await moderation.keep_out_of_nights(server_id)
        for measure in await moderation.stored.at_stage(server_id, Progress.CARRIED_OUT):
            for address in await self._addresses(measure):
                await self._post(address, measure)
            await moderation.stored.advance(measure, Progress.TOLD)
        return await moderation.drop_ended_bars(server_id)

    async def _addresses(self, measure: Measure) -> list[Address]:
        tables = [await self._courier.services.directory.find(each) for each in measure.table_ids]
        found = [Address(t.server_id, t.channel_id, t.language) for t in tables if t]
        if measure.kind in (Kind.NIGHT, Kind.RATINGS):
            found.append(Address(measure.server_id, measure.channel_id, measure.language))
        return found

    async def _post(self, address: Address, measure: Measure) -> None:
        shown = screens.notice(await self._courier.words(address), measure)
        try:
            await self._courier.post(address, shown, f"measure {measure.id} {address.channel_id}")
        except REQUEST_ERRORS as error:
            give_up_if_final(error, "A moderator's notice")
