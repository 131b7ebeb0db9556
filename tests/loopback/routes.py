"""The REST routes that the bot uses. Each returns the JSON to answer with, or None for 204."""

import re
import time
from dataclasses import dataclass

from tests.loopback.wire import (
    BOT_ID,
    BOT_USER,
    PRIVATE_THREAD,
    TEXT,
    VOICE,
    ApiError,
    RateLimited,
    bits,
    demand,
    snowflake,
    user_json,
)

NONCE_SECONDS = 300
RENAME_SECONDS = 600  # in which a channel may be renamed twice
_routes = {}  # (name, pattern, handler) by method


@dataclass(slots=True)
class Call:
    discord: object
    path: dict
    query: dict
    body: object
    uploads: list

    def server(self):
        server = self.discord.servers.get(int(self.path["guild"]))
        if not server or not server.has_bot:
            raise ApiError(10004)
        return server

    def channel(self, *permissions):
        channel = self.discord.channels.get(int(self.path["channel"]))
        if not channel:
            raise ApiError(10003)
        channel.require(*permissions)
        return channel

    def message(self, *permissions):
        message = self.channel(*permissions).by_id.get(int(self.path["message"]))
        if not message or message.only_for:
            raise ApiError(10008)
        return message

    def interaction(self):
        interaction = self.discord.interactions.get(self.path["token"])
        if not interaction:
            raise ApiError(50027)
        interaction.check_token()
        return interaction

    def token_message(self):
        message_id = self.path.get("message")
        return self.interaction().find(int(message_id) if message_id else "@original")

    def name(self):
        name = self.body.get("name") or ""
        demand(1 <= len(name) <= 100, f"a name of {len(name)} characters; 1 to 100")
        return name


def route(*names):
    def register(handler):
        for name in names:
            method, path = name.split()
            path = re.sub(r"{(\w+)}", r"(?P<\1>\\d+)", path.replace("{token}", "(?P<token>[^/]+)"))
            _routes.setdefault(method, []).append((name, re.compile(f"/api/v10{path}"), handler))
        return handler

    return register


def find(method, path):
    """The route's name, its handler and the ids in the path; no handler if there is none."""
    for name, pattern, handler in _routes.get(method, ()):
        if match := pattern.fullmatch(path):
            return name, handler, match.groupdict()
    return f"{method} {path}", None, {}


@route("POST /interactions/{interaction}/{token}/callback")
def respond(call):
    interaction = call.discord.interactions.get(call.path["token"])
    if not interaction:
        raise ApiError(10062)
    answer = interaction.respond(call.body, call.uploads)
    return answer if call.query.get("with_response") in ("1", "true", "True") else None


@route("POST /webhooks/{app}/{token}")
def follow_up(call):
    return call.interaction().follow_up(call.body, call.uploads).json()


def _token_routes(method):
    return [
        f"{method} /webhooks/{{app}}/{{token}}/messages/{m}" for m in ("@original", "{message}")
    ]


@route(*_token_routes("GET"))
def read_by_token(call):
    return call.token_message().json()


@route(*_token_routes("PATCH"))
def edit_by_token(call):
    message, interaction = call.token_message(), call.interaction()
    message.edit(call.body, call.uploads, through=interaction)
    return message.json()


@route(*_token_routes("DELETE"))
def delete_by_token(call):
    call.token_message().delete()


@route("POST /channels/{channel}/messages")
def send(call):
    channel = call.channel("attach_files") if call.uploads else call.channel()
    channel.require("send_messages_in_threads" if channel.is_thread else "send_messages")
    nonce, nonces, now = call.body.get("nonce"), call.discord.nonces, time.monotonic()
    demand(len(str(nonce)) <= 25, "a nonce has at most 25 characters")
    while nonces and now - next(iter(nonces.values()))[0] > NONCE_SECONDS:
        nonces.popitem(last=False)
    if call.body.get("enforce_nonce") and nonce in nonces:
        call.discord.counts["repeated nonces"] += 1
        return nonces[nonce][1].json() | {"nonce": nonce}
    message = channel.send(call.body, call.uploads)
    if nonce is not None:
        nonces[nonce] = now, message
    return message.json() | {"nonce": nonce}


@route("GET /channels/{channel}/messages/{message}")
def read(call):
    return call.message("read_message_history").json()


@route("PATCH /channels/{channel}/messages/{message}")
def edit(call):
    message = call.message("attach_files") if call.uploads else call.message()
    if message.author is not BOT_USER:
        raise ApiError(50005)
    message.edit(call.body, call.uploads)
    return message.json()


@route("DELETE /channels/{channel}/messages/{message}")
def delete(call):
    message = call.message()
    if message.author is not BOT_USER:
        message.channel.require("manage_messages")
    if message.channel.locked:
        raise ApiError(160005)
    message.delete()


@route("POST /channels/{channel}/threads", "POST /channels/{channel}/messages/{message}/threads")
def make_thread(call):
    starter = call.message().id if "message" in call.path else None
    private = not starter and call.body.get("type", PRIVATE_THREAD) == PRIVATE_THREAD
    channel = call.channel("create_private_threads" if private else "create_public_threads")
    if channel.type != TEXT:
        raise ApiError(50024)
    if starter in call.discord.channels:
        raise ApiError(160004)
    if sum(not thread.archived for thread in channel.server.threads) >= call.discord.most_threads:
        raise ApiError(160006)
    minutes = _archive_minutes(call.body.get("auto_archive_duration") or 1440)
    return channel.thread(call.name(), private=private, thread_id=starter, minutes=minutes).json()


def _archive_minutes(minutes):
    demand(minutes in (60, 1440, 4320, 10080), f"a thread can't archive after {minutes} minutes")
    return minutes


@route("PUT /channels/{channel}/thread-members/{user}")
def add_to_thread(call):
    thread, user = call.channel("send_messages_in_threads"), int(call.path["user"])
    if not thread.is_thread:
        raise ApiError(50024)
    thread.check_open()
    thread.server.member_json(user)  # refuses someone who has left
    if not thread.permissions(user):
        raise ApiError(50001)
    thread.members.add(user)
    thread.touch()


@route("DELETE /channels/{channel}/thread-members/{user}")
def remove_from_thread(call):
    thread = call.channel()
    thread.check_open()
    thread.members.discard(int(call.path["user"]))


@route("GET /channels/{channel}")
def read_channel(call):
    return call.channel().json()


@route("PATCH /channels/{channel}")
def edit_channel(call):
    channel = call.channel()
    known = ("name", "archived", "locked", "auto_archive_duration")
    changes = {key: call.body[key] for key in known if key in call.body}
    if "name" in changes:
        call.name()
        _count_rename(channel)
    _archive_minutes(changes.get("auto_archive_duration", 60))
    reopens = changes == {"archived": False}
    if channel.is_thread and ("locked" in changes or not (channel.owner_id == BOT_ID or reopens)):
        channel.require("manage_threads")
    if not channel.is_thread:
        channel.require("manage_channels")
    elif channel.locked and not channel.permissions(BOT_ID) & bits("manage_threads"):
        raise ApiError(160005)
    elif channel.archived and changes.get("archived") is not False:
        raise ApiError(50083)
    if (overwrites := call.body.get("permission_overwrites")) is not None:
        channel.require("manage_roles")
        _check_overwrites(channel.server, overwrites, channel.parent_id)
        channel.overwrites.clear()
        for overwrite in overwrites:
            channel.set_overwrite(int(overwrite["id"]), overwrite)
    channel.update(**changes)
    return channel.json()


def _count_rename(channel):
    now = time.monotonic()
    recent = [at for at in channel.renamed_at if now - at < RENAME_SECONDS]
    if recent[1:]:
        raise RateLimited(recent[0] + RENAME_SECONDS - now)
    channel.renamed_at = [*recent, now]


@route("DELETE /channels/{channel}")
def delete_channel(call):
    channel = call.channel()
    channel.require("manage_threads" if channel.is_thread else "manage_channels")
    if channel.type == VOICE:
        channel.require("connect")  # without it, a voice channel can't be managed
    channel.delete()
    return channel.json()


@route(
    "PUT /channels/{channel}/permissions/{target}",
    "DELETE /channels/{channel}/permissions/{target}",
)
def set_overwrite(call):
    channel = call.channel("manage_roles")
    _check_overwrites(channel.server, [call.body] if call.body else [], channel.parent_id)
    channel.set_overwrite(int(call.path["target"]), call.body)


@route("POST /guilds/{guild}/channels")
def make_channel(call):
    server, body = call.server(), call.body
    if not server.permissions(BOT_ID) & bits("manage_channels"):
        raise ApiError(50013)
    if server.two_factor:
        raise ApiError(60003)
    overwrites = body.get("permission_overwrites") or ()
    _check_overwrites(server, overwrites)
    parent_id = int(body["parent_id"]) if body.get("parent_id") else None
    if parent_id and not overwrites:
        overwrites = server.channels[parent_id].json()["permission_overwrites"]
    kind = body.get("type", TEXT)
    return server.channel(call.name(), kind, parent_id=parent_id, overwrites=overwrites).json()


def _check_overwrites(server, overwrites, category_id=None):
    """A bot may allow or deny only what it has itself. For a new channel, no category counts."""
    held = server.permissions(BOT_ID)
    if category_id:
        held |= server.channels[category_id].permissions(BOT_ID)
    for overwrite in overwrites:
        named = int(overwrite.get("allow") or 0) | int(overwrite.get("deny") or 0)
        if (named | bits("manage_roles")) & ~held:
            raise ApiError(50013)


@route("GET /guilds/{guild}")
def read_server(call):
    return call.server().json()


@route("GET /guilds/{guild}/roles")
def read_roles(call):
    return call.server().json()["roles"]


@route("GET /guilds/{guild}/channels")
def read_channels(call):
    return [channel.json() for channel in call.server().channels.values() if not channel.is_thread]


@route("GET /guilds/{guild}/members/{user}")
def read_member(call):
    return call.server().member_json(int(call.path["user"]))


@route("GET /users/@me")
def read_self(call):
    return BOT_USER


@route("GET /users/{user}")
def read_user(call):
    if person := call.discord.people.get(int(call.path["user"])):
        return person.json
    raise ApiError(10013)


@route("GET /users/@me/guilds")
def read_servers(call):
    after, limit = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
    servers = [s for key, s in sorted(call.discord.servers.items()) if s.has_bot and key > after]
    return [
        {"id": str(s.id), "name": s.name, "features": [], "permissions": str(s.permissions(BOT_ID))}
        for s in servers[:limit]
    ]


@route("GET /oauth2/applications/@me", "GET /applications/@me")
def read_application(call):
    return {
        "id": str(BOT_ID),
        "name": "Rummy",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user_json(1, "Owner"),
        "verify_key": "",
        "flags": 0,
        "approximate_guild_count": sum(s.has_bot for s in call.discord.servers.values()),
    }


@route("GET /gateway/bot")
def read_gateway(call):
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    discord = call.discord
    return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": limit}


@route("GET /applications/{app}/commands")
def read_commands(call):
    return call.discord.commands


@route("PUT /applications/{app}/commands")
def register_commands(call):
    ids = {command["name"]: command["id"] for command in call.discord.commands}
    added = {"application_id": str(BOT_ID), "version": str(snowflake())}
    call.discord.commands = [
        command | added | {"id": ids.get(command["name"]) or str(snowflake())}
        for command in call.body
    ]
    return call.discord.commands
