"""A channel's messages, by ids alone, because an archived thread is in no cache.

Each function raises one of `REQUEST_ERRORS` if it fails.
"""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256

import discord

from cogs.framework import undocumented
from cogs.framework.components import Screen
from cogs.framework.payloads import SILENT, Sent, body_of
from cogs.framework.requests import wait_uncancelled

_NONCE_LENGTH = 25


async def post(
    client: discord.Client, channel_id: int, shown: Screen, key: str, *, routine: bool = True
) -> Sent:
    """Post `shown`. Discord makes one message of all that have the same `key` within minutes.

    A routine message that pings nobody is silent.
    """
    silent = routine and not (shown.pings or shown.role_pings)
    body, files = await body_of(shown, flags=SILENT if silent else 0)
    body |= {"nonce": sha256(key.encode()).hexdigest()[:_NONCE_LENGTH], "enforce_nonce": True}
    posting = undocumented.post_message(client, channel_id, body, files)
    message = await wait_uncancelled(posting)
    return replace(Sent.of(message, shown), parts=message.get("components") or [])


async def edit(
    client: discord.Client,
    channel_id: int,
    message_id: int,
    shown: Screen,
    *,
    kept: Sent | None = None,
    late: Callable[[], object] | None = None,
) -> Sent:
    """Upload the pictures, or with `kept` list those that the message has.

    `late` is called if the edit was given up and then ends after all.
    """
    body, files = await body_of(shown, kept)
    editing = undocumented.edit_message(client, channel_id, message_id, body, files)
    return Sent.of(await wait_uncancelled(editing, late), shown)


async def delete(client: discord.Client, channel_id: int, message_id: int) -> None:
    message = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    await wait_uncancelled(message.delete())
