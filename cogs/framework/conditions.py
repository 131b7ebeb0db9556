"""What this process has learnt about Discord: how late taps arrive, uploads and bans."""

import logging
import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import discord
from cachetools import TTLCache

from cogs.framework.errors import ApiErrorCode, code_of, refuses_kept_files, refuses_upload
from rummy_bot.support.clock import MINUTE, Clock

log = logging.getLogger(__name__)

SLOW_UPLOAD = 1.0
"""A first response that takes more seconds than this could miss Discord's deadline."""
_SLOW_FOR = MINUTE
_RECENT_UPLOADS, _SLOW_SHARE = 20, 0.15
_LIMITED_FOR = 10 * MINUTE
# The host's clock may drift away from Discord's by this many seconds in each second.
_DRIFT = 2e-4


class FileKeeping(Enum):
    """Whether Discord lets an edit keep a message's files by listing them."""

    UNKNOWN = auto()
    TRYING = auto()  # One edit is finding out, and all others upload meanwhile.
    WORKS = auto()
    REFUSED = auto()


class DiscordConditions:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.file_keeping = FileKeeping.UNKNOWN
        self._slow_until = self._banned_until = -math.inf
        self._were_slow: deque[bool] = deque(maxlen=_RECENT_UPLOADS)
        self._least_delay, self._least_at = math.inf, 0.0
        self._limited: TTLCache[int, bool] = TTLCache(5000, _LIMITED_FOR, clock.monotonic)

    def age_of(self, interaction_id: int) -> float:
        """How much longer this interaction took to arrive than the quickest did.

        Its id says when it was made, but by Discord's clock, which the host's may not match.
        """
        now = self.clock.monotonic()
        delay = now - (interaction_id >> 22) / 1000
        least = min(delay, self._least_delay + _DRIFT * (now - self._least_at))
        self._least_delay, self._least_at = least, now
        return delay - least

    @property
    def banned_for(self) -> float:
        """The seconds that are left of a ban by Cloudflare, or 0."""
        return max(0, self._banned_until - self.clock.monotonic())

    def note_ban(self, seconds: float) -> None:
        self._banned_until = max(self._banned_until, self.clock.monotonic() + seconds)

    @property
    def uploads_are_slow(self) -> bool:
        return self.clock.monotonic() < self._slow_until

    @contextmanager
    def uploading(self) -> Iterator[None]:
        """Wrap a request that uploads files, and learn from how long it takes."""
        began = self.clock.monotonic()
        try:
            yield
        finally:
            now, recent = self.clock.monotonic(), self._were_slow
            recent.append(now - began > SLOW_UPLOAD)
            # A busy bot meets a slow upload every minute, so one alone says nothing.
            if sum(recent) < _SLOW_SHARE * len(recent):
                self._slow_until = -math.inf
            elif recent[-1]:
                self._slow_until = now + _SLOW_FOR

    @contextmanager
    def keeping_files(self, *, sure_of_ids: bool) -> Iterator[None]:
        """Wrap a request that lists kept files, and learn from how it ends.

        A refusal proves nothing unless the caller is sure that the files' ids are current.
        """
        if trying := self.file_keeping is FileKeeping.UNKNOWN:
            self.file_keeping = FileKeeping.TRYING
        try:
            yield
        except discord.HTTPException as error:
            if (
                sure_of_ids
                and refuses_kept_files(error)
                and self.file_keeping is not FileKeeping.REFUSED
            ):
                log.info("Discord keeps no pictures through an edit, so each edit uploads them")
                self.file_keeping = FileKeeping.REFUSED
            raise
        else:
            if trying:
                self.file_keeping = FileKeeping.WORKS
        finally:
            if trying and self.file_keeping is FileKeeping.TRYING:
                self.file_keeping = FileKeeping.UNKNOWN

    def takes_uploads(self, server_id: int) -> bool:
        return server_id not in self._limited

    def is_refused_upload(
        self, server_id: int, error: Exception, *, may_attach: bool = True
    ) -> bool:
        """Whether to send text instead. If the server is limited, uploads rest for a while."""
        if code_of(error) == ApiErrorCode.UPLOADS_LIMITED:
            self._limited[server_id] = True
        return refuses_upload(error, may_attach=may_attach)
