"""People's avatars and usernames, for the pictures. They are kept only in memory."""

import asyncio
import logging
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from cogs.framework.errors import REQUEST_ERRORS, describe
from renderers.avatars import THUMBNAIL, thumbnail
from renderers.lettering import legible
from renderers.scenes import Portrait
from rummy_bot.locales import Words
from rummy_bot.support.tasks import TaskSet

log = logging.getLogger(__name__)

MOST_PEOPLE = 2000  # An avatar takes about 5 KB.


@dataclass(slots=True)
class _Known:
    username: str
    avatar_key: str | None
    avatar: bytes | None = None


_known: LRUCache[int, _Known] = LRUCache(MOST_PEOPLE)


def portrait(words: Words, user_id: int | None, name: str) -> Portrait:
    """A person as pictures show them. Their initial stands in until their avatar has arrived."""
    # Where a name has been taken away, the username and the avatar must not stand in for it.
    known = _known.get(user_id if name and user_id else 0) or _Known("", None)
    unnamed = words("picture-player" if name else "someone")
    return Portrait(legible(name) or legible(known.username) or unnamed, known.avatar)


def remember(user: discord.abc.User, tasks: TaskSet) -> None:
    """Note the username now, and fetch the avatar in the background if it is new."""
    key = user.avatar.key if user.avatar else None
    known = _known.get(user.id)
    if known and (known.username, known.avatar_key) == (user.name, key):
        return
    known = _known[user.id] = _Known(user.name, key)
    if user.avatar:
        tasks.start(_fetch(user.avatar, known), "Fetching an avatar")


def forget(user_id: int) -> None:
    _known.pop(user_id, None)


async def _fetch(asset: discord.Asset, known: _Known) -> None:
    """Download an avatar. If that fails, the initial stays, and this avatar isn't tried again."""
    try:
        png = await asset.replace(size=THUMBNAIL, format="png").read()
        known.avatar = await asyncio.to_thread(thumbnail, png)
    except REQUEST_ERRORS as error:  # These include the OSError of a damaged picture.
        log.info("An avatar can't be shown: %s", describe(error))
