"""Counts the chat messages in each game's channel. The bot never sees their text."""

from cachetools import LRUCache

MESSAGES_TO_BURY = 4
"""This many newer messages push one of the bot's off a phone's screen."""


class ChannelActivity:
    def __init__(self) -> None:
        self._latest: LRUCache[int, list[int]] = LRUCache(5000)

    def watch(self, channel_id: int) -> None:
        self._latest.setdefault(channel_id, [])

    def is_watched(self, channel_id: int) -> bool:
        return self._latest.get(channel_id) is not None

    def heard(self, channel_id: int, message_id: int) -> None:
        if (latest := self._latest.get(channel_id)) is not None:
            latest[:] = [*latest, message_id][-MESSAGES_TO_BURY:]

    def has_buried(self, channel_id: int, message_id: int) -> bool:
        latest = self._latest.get(channel_id) or []
        return len(latest) == MESSAGES_TO_BURY and latest[0] > message_id
