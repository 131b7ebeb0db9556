"""Where games are played: servers, shards and channels."""

from dataclasses import dataclass
from typing import NamedTuple

NO_SERVER = 0
"""The server of a game in a DM. Discord sends those to shard 0, as this id implies."""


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
    parent_id: int | None = None  # a thread's channel


class OpenPlace(NamedTuple):
    server_id: int
    channel_id: int
