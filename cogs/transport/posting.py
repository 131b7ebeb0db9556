"""Posting a message in a channel, by ids alone, because an archived thread is in no cache."""

from hashlib import sha256
from typing import cast

import discord

from cogs.transport.components import Screen
from cogs.transport.requests import wait_uncancelled

_NONCE_LENGTH = 25


async def post(
    client: discord.Client, channel_id: int, shown: Screen, key: str, *, routine: bool = True
) -> discord.Message:
    """Post `shown`. Discord makes one message of all that have the same `key` within minutes.

    A routine message that pings nobody is silent. Raises one of `REQUEST_ERRORS`.
    """
    return await wait_uncancelled(
        client.get_partial_messageable(channel_id).send(
            shown.content,
            view=cast(discord.ui.View, shown.view()),
            files=shown.files(),
            nonce=sha256(key.encode()).hexdigest()[:_NONCE_LENGTH],
            allowed_mentions=shown.mentions(),
            silent=routine and not (shown.pings or shown.role_pings),
        )
    )
