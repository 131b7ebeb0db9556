"""Card faces for buttons, which Discord holds for the bot as application emojis.

They are only for looks: a panel uses labels wherever an emoji is missing.
"""

import asyncio
import json
import logging
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from itertools import product

import discord

from cogs.framework.context import App
from cogs.framework.errors import REQUEST_ERRORS, describe, is_transient
from cogs.tables.panel.faces import emoji_name
from renderers.pictures import emoji
from renderers.scenes import Look
from rummy_bot.engine.cards import DECK, JOKER, Card
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.support.clock import HOUR, MINUTE
from rummy_bot.support.retries import pause_after

log = logging.getLogger(__name__)

_NOTE = "emojis"  # It holds, for each emoji's id, a hash of the picture that was uploaded.
_CHECK_EVERY = HOUR
FIRST_PAUSE = 10  # The emojis are checked again this many seconds after Discord first refuses one.


@cache
def _faces() -> dict[str, tuple[Card, Look, bool]]:
    """What each emoji shows, with the usual look first."""
    faces: dict[str, tuple[Card, Look, bool]] = {}
    for four_colours, language in product((False, True), LANGUAGES):
        words = words_in(language)
        for card, selected in product((*DECK, JOKER), (False, True)):
            face = card, Look(words.courts, four_colours), selected
            faces.setdefault(emoji_name(words, card, four_colours, selected), face)
    return faces


def _drawn(name: str) -> bytes:
    return emoji(*_faces()[name])


@cache
def _digest(name: str) -> str:
    return sha256(_drawn(name)).hexdigest()[:16]


class CardEmojis:
    """Keeps the emojis uploaded. Of several processes, the one with shard 0 does the uploading."""

    def __init__(self, app: App) -> None:
        self.ids: Mapping[str, int] = {}  # A panel may use these, by name.
        self._client = app.client
        self._services = app.services
        self._alarms = app.courier.alarms(self._check, "The card emojis")
        self._refusals = 0

    @property
    def wanted(self) -> int:
        """The number of emojis once all have been uploaded."""
        return len(_faces()) if self._services.card_emojis else 0

    def start(self) -> None:
        if self._services.card_emojis:
            self._alarms.set(0)

    def refused(self) -> None:
        """Discord has refused a message for an emoji, so none is used until they are checked."""
        if self.ids:
            self.ids, self._refusals = {}, self._refusals + 1
            pause = pause_after(self._refusals, FIRST_PAUSE, _CHECK_EVERY)
            self._alarms.set(0, self._services.clock.now() + pause)

    async def _check(self, _key: int) -> float:
        pause: float = _CHECK_EVERY
        try:
            held = {each.name: each for each in await self._client.fetch_application_emojis()}
            self.ids = {name: each.id for name, each in held.items()}
            if 0 in self._services.tables.shards.ids:
                await self._upload(held)
        except REQUEST_ERRORS as error:
            log.warning("Some card buttons have labels in place of faces: %s", describe(error))
            if isinstance(error, discord.RateLimited):
                pause = error.retry_after
            elif is_transient(error):
                pause = MINUTE
        return self._services.clock.now() + pause

    async def _upload(self, held: Mapping[str, discord.Emoji]) -> None:
        """Upload those that are missing or have changed. discord.py keeps to Discord's pace."""
        upkeep = self._services.store.upkeep
        noted: dict[str, str] = json.loads(await upkeep.note(_NOTE) or "{}")
        digests = {str(each.id): noted.get(str(each.id)) for each in held.values()}
        try:
            for name in _faces():
                digest, old = await asyncio.to_thread(_digest, name), held.get(name)
                if old and digests[str(old.id)] == digest:
                    continue
                if old:
                    self.ids = {each: self.ids[each] for each in self.ids if each != name}
                    await old.delete()
                new = await self._client.create_application_emoji(name=name, image=_drawn(name))
                self.ids, digests[str(new.id)] = {**self.ids, name: new.id}, digest
        finally:
            if digests != noted:
                await upkeep.set_note(_NOTE, json.dumps(digests))
