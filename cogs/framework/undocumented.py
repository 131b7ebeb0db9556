"""Every use of a part of discord.py that it doesn't document, each with its reason.

Check these when upgrading discord.py.
"""

import asyncio
import io
import json
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from cogs.framework.custom_ids import BadCustomId

_SERVERS_A_PAGE = 200


class Body(NamedTuple):
    """What a request carries: its JSON, and the name and content of each file."""

    fields: dict[str, Any]
    uploads: Sequence[tuple[str, bytes]] = ()


class ServerRights(NamedTuple):
    id: int
    name: str
    granted: discord.Permissions


def set_middlewares(
    client: discord.Client, middlewares: Sequence[aiohttp.ClientMiddlewareType]
) -> None:
    """Send all further requests through these. discord.py makes its session itself, at the login,
    and has no option for them.
    """
    # A simulated Discord has no session.
    if session := client.http._HTTPClient__session:  # type: ignore[attr-defined]
        session._middlewares = middlewares


async def token_request(
    client: discord.Client,
    method: str,
    path: str,
    webhook_id: int,
    token: str,
    body: Body | None,
    query: dict[str, str],
) -> Any:
    """Send a request through discord.py's adapter. `Interaction`'s methods take only views."""
    form = _form(body)
    return await async_context.get().request(
        Route(method, path, webhook_id=webhook_id, webhook_token=token),
        client.http._HTTPClient__session,  # type: ignore[attr-defined]
        payload=form.payload,
        multipart=form.multipart,
        files=form.files,
        params=query or None,
        proxy=client.http.proxy,
        proxy_auth=client.http.proxy_auth,
    )


async def post_message(client: discord.Client, channel_id: int, body: Body) -> Any:
    """Post a message that is a dictionary. `Messageable.send` takes only views."""
    return await client.http.send_message(channel_id, params=_form(body))


async def edit_message(client: discord.Client, channel_id: int, message_id: int, body: Body) -> Any:
    """Edit a message that is a dictionary. `PartialMessage.edit` takes only views."""
    return await client.http.edit_message(channel_id, message_id, params=_form(body))


def _form(body: Body | None) -> MultipartParameters:
    """Put a body into the shape that discord.py's requests take."""
    if not body or not body.uploads:
        return MultipartParameters(body.fields if body else None, None, None)
    kind = "application/octet-stream"
    parts = [
        {"name": f"files[{n}]", "value": data, "filename": name, "content_type": kind}
        for n, (name, data) in enumerate(body.uploads)
    ]
    fields = {"name": "payload_json", "value": json.dumps(body.fields, separators=(",", ":"))}
    # discord.py sends the parts only if there are files too.
    files = [discord.File(io.BytesIO(data), name) for name, data in body.uploads]
    return MultipartParameters(None, [fields, *parts], files)


class Heartbeat:
    """One connection to the gateway. discord.py tells of its silence only after a minute."""

    def __init__(self, client: discord.Client, shard_id: int) -> None:
        self._socket = client._get_websocket(shard_id=shard_id)
        # A simulated Discord has no heartbeat, and neither has a connection that has closed.
        self._keeper = getattr(self._socket, "_keep_alive", None)

    @property
    def silence(self) -> float:
        """The seconds since Discord last sent anything."""
        return time.perf_counter() - self._keeper._last_recv if self._keeper else 0

    async def send(self) -> None:
        """Send a heartbeat out of turn. Discord answers each one."""
        if self._keeper:
            await self._socket.send_heartbeat(self._keeper.beat())


async def add_to_thread(client: discord.Client, thread_id: int, user_id: int) -> None:
    """Add a person to a thread by its id.

    `Thread.add_user` needs the thread itself, and an archived one is not in discord.py's cache.
    """
    await client.http.add_user_to_thread(thread_id, user_id)


async def require_member(client: discord.Client, server_id: int, user_id: int) -> None:
    """Raises `discord.NotFound` if the person has left the server.

    `Guild.fetch_member` needs the server, which is not in the cache while the bot is connecting.
    """
    await client.http.get_member(server_id, user_id)


async def servers_of(client: discord.Client, seconds_a_page: float) -> list[ServerRights]:
    """List the bot's servers with its permissions on each, which `fetch_guilds` would drop."""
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


async def declared_commands(
    tree: discord.app_commands.CommandTree[Any], translator: discord.app_commands.Translator
) -> list[dict[str, Any]]:
    """Build the JSON of all commands, which `CommandTree.sync` can only send and not return."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


def picked_members(interaction: discord.Interaction) -> list[discord.Member | discord.User]:
    """The members picked in a menu. discord.py resolves them only for its own items, so this makes
    one.
    """
    data: Any = interaction.data
    picker: discord.ui.UserSelect[Any] = discord.ui.UserSelect()
    picker._refresh_state(interaction, data)
    if not picker.values or any(isinstance(each, str) for each in picker.values):
        raise BadCustomId
    return picker.values


def read_hidden_voice_channels() -> None:
    """Keep discord.py from crashing on a hidden voice channel, of which Discord may leave fields
    out.
    """
    channels: Any = discord.channel.VocalGuildChannel
    channels._update = _update_voice_channel


_read_voice_channel: Any = discord.channel.VocalGuildChannel._update


def _update_voice_channel(channel: object, guild: discord.Guild, data: dict[str, Any]) -> None:
    _read_voice_channel(channel, guild, {"position": 0, "bitrate": 0, "user_limit": 0} | data)
