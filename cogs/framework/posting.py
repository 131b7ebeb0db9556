"""Posting, editing and deleting a channel's messages.

The functions take ids, because discord.py doesn't cache an archived thread.
Each function raises one of `REQUEST_ERRORS` if it fails.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

import discord

from cogs.framework import undocumented
from cogs.framework.components import Part, Screen
from cogs.framework.payloads import SILENT, Sent, body_of
from cogs.framework.requests import wait_uncancelled

_NONCE_LENGTH = 25


async def post(
    client: discord.Client, channel_id: int, shown: Screen, key: str, *, routine: bool = True
) -> Sent:
    """Post `shown`. Posting with the same `key` again within minutes makes no second message.

    A routine message that pings nobody is silent.
    """
    silent = routine and not (shown.pings or shown.role_pings)
    body = body_of(shown, flags=SILENT if silent else 0)
    body.fields.update(nonce=sha256(key.encode()).hexdigest()[:_NONCE_LENGTH], enforce_nonce=True)
    posting = undocumented.post_message(client, channel_id, body)
    message = await wait_uncancelled(posting)
    # If the key was used before a crash, Discord answers with that earlier message.
    if _texts(message.get("components") or []) != _texts(shown.parts):
        with suppress(discord.NotFound):
            return await edit(client, channel_id, int(message["id"]), shown)
    return Sent.of(message, shown)


async def edit(
    client: discord.Client,
    channel_id: int,
    message_id: int,
    shown: Screen,
    *,
    kept: Sent | None = None,
    late: Callable[[], object] | None = None,
) -> Sent:
    """Edit a message. With `kept`, it keeps its pictures; otherwise they are uploaded.

    `late` is called if the edit timed out here, but Discord answered it afterwards.
    """
    body = body_of(shown, kept)
    editing = undocumented.edit_message(client, channel_id, message_id, body)
    return Sent.of(await wait_uncancelled(editing, late), shown)


async def delete(client: discord.Client, channel_id: int, message_id: int) -> None:
    message = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    await wait_uncancelled(message.delete())


def _texts(parts: list[Part]) -> list[str]:
    """Collect a message's texts and the alt texts of its pictures."""
    return [
        text
        for part in parts
        for text in (
            (part.get("content") or part.get("description") or "").strip(),
            *_texts(part.get("components") or part.get("items") or []),
        )
    ]
