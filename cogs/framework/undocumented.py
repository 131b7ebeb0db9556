"""Every call into a part of discord.py that it doesn't document. Check these when upgrading it."""

import asyncio
from collections.abc import Mapping
from typing import Any, NamedTuple

import discord
import orjson
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from cogs.framework.custom_ids import BadCustomId

_SERVERS_A_PAGE = 200


class ServerRights(NamedTuple):
    id: int
    name: str
    granted: discord.Permissions


async def token_request(
    client: discord.Client,
    method: str,
    path: str,
    ids: Mapping[str, Any],
    body: dict[str, Any] | None,
    files: list[discord.File],
    query: dict[str, str],
) -> Any:
    """discord.py's own methods would parse each answer into a message that we have no use for."""
    form = _form(body, files)
    return await async_context.get().request(
        Route(method, path, **ids),
        client.http._HTTPClient__session,  # type: ignore[attr-defined]
        payload=form.payload,
        multipart=form.multipart,
        files=files,
        params=query or None,
    )


async def post_message(
    client: discord.Client, channel_id: int, body: dict[str, Any], files: list[discord.File]
) -> Any:
    return await client.http.send_message(channel_id, params=_form(body, files))


async def edit_message(
    client: discord.Client,
    channel_id: int,
    message_id: int,
    body: dict[str, Any],
    files: list[discord.File],
) -> Any:
    return await client.http.edit_message(channel_id, message_id, params=_form(body, files))


def _form(body: dict[str, Any] | None, files: list[discord.File]) -> MultipartParameters:
    if not files:
        return MultipartParameters(body, None, None)
    text = orjson.dumps(body).decode()
    kind = "application/octet-stream"
    parts = [
        {"name": f"files[{n}]", "value": file.fp, "filename": file.filename, "content_type": kind}
        for n, file in enumerate(files)
    ]
    return MultipartParameters(None, [{"name": "payload_json", "value": text}, *parts], files)


async def add_to_thread(client: discord.Client, thread_id: int, user_id: int) -> None:
    """By ids alone, because an archived thread is in no cache."""
    await client.http.add_user_to_thread(thread_id, user_id)


async def require_member(client: discord.Client, server_id: int, user_id: int) -> None:
    """Raises `discord.NotFound` if the person has left the server."""
    await client.http.get_member(server_id, user_id)


async def require_server(client: discord.Client, server_id: int) -> None:
    """Raises `discord.NotFound` or `discord.Forbidden` if the bot isn't on the server."""
    await client.http.get_guild(server_id, with_counts=False)


async def servers_of(client: discord.Client, seconds_a_page: float) -> list[ServerRights]:
    """`fetch_guilds` would drop the permissions that come with each server."""
    servers: list[ServerRights] = []
    while True:
        asking = client.http.get_guilds(_SERVERS_A_PAGE, after=servers[-1].id if servers else None)
        page = await asyncio.wait_for(asking, seconds_a_page)
        servers += sorted(
            ServerRights(
                int(each["id"]), each["name"], discord.Permissions(int(each["permissions"]))
            )
            for each in page
        )
        if len(page) < _SERVERS_A_PAGE:
            return servers


def picked_members(interaction: discord.Interaction) -> list[discord.Member | discord.User]:
    data: Any = interaction.data
    picker: discord.ui.UserSelect[Any] = discord.ui.UserSelect()
    # discord.py resolves members only for its own items.
    picker._refresh_state(interaction, data)
    if not picker.values or any(isinstance(each, str) for each in picker.values):
        raise BadCustomId
    return picker.values


def read_hidden_voice_channels() -> None:
    """Discord may send a hidden one without these fields, and discord.py would stop on that."""
    channels: Any = discord.channel.VocalGuildChannel
    channels._update = _update_voice_channel


_read_voice_channel: Any = discord.channel.VocalGuildChannel._update


def _update_voice_channel(channel: object, guild: discord.Guild, data: dict[str, Any]) -> None:
    _read_voice_channel(channel, guild, {"position": 0, "bitrate": 0, "user_limit": 0} | data)
