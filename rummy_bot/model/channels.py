"""Where games are played: servers, shards and channels."""

from dataclasses import dataclass

NO_SERVER = 0
"""A game in a DM has this server id. It falls to shard 0, which is where Discord sends DMs."""


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers whose tables this process runs."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def own(self, server_id: int) -> bool:
        return (server_id >> 22) % self.count in self.ids


@dataclass(frozen=True, slots=True)
class Place:
    server_id: int
    channel_id: int
    parent_id: int | None = None  # If the channel is a thread, this is the channel that holds it.
