"""Servers, channels and threads, and what their moderators can do to the bot."""

import asyncio
import time

from tests.loopback.messages import Message
from tests.loopback.wire import (
    BOT_ID,
    BOT_USER,
    DM,
    LONG_AGO,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    TEXT,
    VOICE,
    ApiError,
    bits,
    snowflake,
)

KEPT_MESSAGES = 100  # in a channel; beyond that the one unchanged for longest is forgotten

MEMBER = bits(
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "create_public_threads",
    "create_private_threads",
    "attach_files",
    "embed_links",
    "read_message_history",
    "use_application_commands",
    "connect",
    "speak",
)
BOT = MEMBER | bits("manage_channels", "manage_roles")
MODERATOR = MEMBER | bits("manage_guild", "manage_channels", "manage_threads", "manage_messages")


class Server:
    def __init__(self, discord, name, server_id, locale):
        self.discord = discord
        self.id = server_id
        self.name = name
        self.locale = locale
        self.uploads_limited = False
        self.has_bot = True
        self.bot_joined_at = LONG_AGO
        self.two_factor = False  # demanded of moderators, and the bot's owner has none
        self.channels = {}
        self.members = {}
        self.events = {}  # scheduled ones, by id
        self.in_voice = {}  # channels by person
        # @everyone grants nothing, so that the bot can lose a permission that people keep.
        self._bot_role, self._member_role, self._moderator_role = (snowflake() for _ in range(3))
        self._roles = {
            self.id: 0,
            self._bot_role: BOT,
            self._member_role: MEMBER,
            self._moderator_role: MODERATOR,
        }
        self._role_of = {BOT_ID: self._bot_role}
        self.general = Channel(discord, self, "general", TEXT)

    @property
    def threads(self):
        return [channel for channel in self.channels.values() if channel.is_thread]

    @property
    def voice_channels(self):
        return [channel for channel in self.channels.values() if channel.type == VOICE]

    def member(self, who, *, moderator=False, locale="en-US"):
        """Adds a new person by name, or one from another server, looking at #general."""
        person = self.discord.person(who, locale=locale) if isinstance(who, str) else who
        self.members[person.id] = person
        self._role_of[person.id] = self._moderator_role if moderator else self._member_role
        return person.go(self.general)

    def remove(self, person):
        """The person leaves. Without the members intent, the bot is not told."""
        if person in self.in_voice:
            self.move_in_voice(person, None)
        del self.members[person.id], self._role_of[person.id]

    def channel(self, name, kind=TEXT, *, parent_id=None, overwrites=()):
        channel = Channel(self.discord, self, name, kind, parent_id=parent_id)
        for overwrite in overwrites:
            channel.overwrites[int(overwrite["id"])] = _overwrite(overwrite)
        self.announce("CHANNEL_CREATE", channel.gateway_json())
        return channel

    def deny(self, *permissions):
        """Takes permissions, by discord.py's names, from the bot's role."""
        self._set_bot_role(self._roles[self._bot_role] & ~bits(*permissions))

    def allow(self, *permissions):
        self._set_bot_role(self._roles[self._bot_role] | bits(*permissions))

    def remove_bot(self):
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def add_bot(self):
        self.has_bot = True
        self.announce("GUILD_CREATE", self.full_json())

    def outage(self):
        """Tells the bot that the server is unavailable, which is no removal. `add_bot` ends it."""
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def move_in_voice(self, person, channel):
        self.in_voice.pop(person, None)
        if channel:
            self.in_voice[person] = channel
        self.announce("VOICE_STATE_UPDATE", self._voice_json(person))

    def announce(self, event, data):
        if self.has_bot:
            self.discord.gateway.dispatch(self.id, event, data)

    def permissions(self, user_id, overwrites=None):
        role = self._role_of.get(user_id)
        granted = self._roles.get(role, 0)
        for target in (self.id, role, user_id) if overwrites else ():
            _, allow, deny = overwrites.get(target, (0, 0, 0))
            granted = granted & ~deny | allow
        return granted if granted & bits("view_channel") else 0

    def member_json(self, user_id):
        if user_id not in self._role_of:
            raise ApiError(10007)
        return {
            "user": BOT_USER if user_id == BOT_ID else self.members[user_id].json,
            "roles": [str(self._role_of[user_id])],
            "joined_at": self.bot_joined_at if user_id == BOT_ID else LONG_AGO,
            "flags": 0,
            "deaf": False,
            "mute": False,
        }

    def json(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "icon": None,
            "owner_id": "1",
            "features": [],
            "mfa_level": int(self.two_factor),
            "preferred_locale": self.locale,
            "roles": [self._role_json(role) for role in self._roles],
        }

    def full_json(self):
        known = [BOT_ID, *(person.id for person in self.in_voice)]
        return self.json() | {
            "member_count": len(self._role_of),
            "members": [self.member_json(user_id) for user_id in known],
            "channels": [c.gateway_json() for c in self.channels.values() if not c.is_thread],
            "threads": [thread.json() for thread in self.threads if not thread.archived],
            "voice_states": [self._voice_json(person) for person in self.in_voice],
        }

    def _set_bot_role(self, permissions):
        self._roles[self._bot_role] = permissions
        role = self._role_json(self._bot_role)
        self.announce("GUILD_ROLE_UPDATE", {"guild_id": str(self.id), "role": role})

    def _role_json(self, role):
        return {
            "id": str(role),
            "name": "@everyone" if role == self.id else f"role {role}",
            "permissions": str(self._roles[role]),
            "position": list(self._roles).index(role),
        }

    def _voice_json(self, person):
        channel = self.in_voice.get(person)
        return {
            "guild_id": str(self.id),
            "channel_id": channel and str(channel.id),
            "user_id": str(person.id),
            "member": self.member_json(person.id),
            "session_id": "voice",
        }


class Channel:
    """A text or voice channel, a thread, or a person's DM with the bot."""

    def __init__(self, discord, server, name, kind, *, parent_id=None, channel_id=None):
        self.discord = discord
        self.server = server
        self.id = channel_id or snowflake()
        self.name = name
        self.type = kind
        self.parent_id = parent_id
        self.is_thread = kind in (PUBLIC_THREAD, PRIVATE_THREAD)
        self.archived = self.locked = self.deleted = False
        self.owner_id = BOT_ID  # of a thread
        self.auto_archive_duration = 1440
        self.renamed_at = []
        self.members = set()  # ids of those in a thread or DM
        self.overwrites = {}  # (type, allow, deny) by role or user id
        self.by_id = {}
        self.deleted_pings = []
        self.changed_at = time.monotonic()
        self._changed = asyncio.Event()
        discord.channels[self.id] = self
        if server:
            server.channels[self.id] = self

    def __repr__(self):
        return f"<#{self.name}>"

    @property
    def messages(self):
        """The public messages, oldest first."""
        return [message for message in self.by_id.values() if not message.only_for]

    @property
    def pings(self):
        """The messages that have notified someone, including those that were deleted since."""
        return [message for message in (*self.deleted_pings, *self.messages) if message.pinged]

    async def until(self, condition, within=5):
        """Like `Loopback.until`, but looks only when a message here changes, which is cheaper."""
        try:
            async with asyncio.timeout(within):
                while not (result := condition()):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            last = list(self.by_id.values())[-4:]
            raise self.discord.gave_up(f"{within} s in {self}, which ends with {last}") from None
        return result

    def thread(self, name, *, private=False, thread_id=None, owner_id=BOT_ID, minutes=1440):
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        self.discord.make_room_for_a_thread()
        thread = Channel(
            self.discord, self.server, name, kind, parent_id=self.id, channel_id=thread_id
        )
        thread.members.add(BOT_ID)
        thread.owner_id, thread.auto_archive_duration = owner_id, minutes
        self.server.announce("THREAD_CREATE", thread.json() | {"newly_created": True})
        return thread

    def archive(self):
        self.update(archived=True)

    def lock(self):
        self.update(locked=True)

    def reopen(self):
        self.update(archived=False, locked=False)

    def update(self, **changes):
        vars(self).update(changes)
        event = "THREAD_UPDATE" if self.is_thread else "CHANNEL_UPDATE"
        self.server.announce(event, self.gateway_json())

    def delete(self):
        for thread in [] if self.is_thread else self.server.threads:
            if thread.parent_id == self.id:
                thread.delete()
        for person in [p for p, where in self.server.in_voice.items() if where is self]:
            self.server.move_in_voice(person, None)
        self.deleted = True
        self.by_id.clear()
        del self.discord.channels[self.id], self.server.channels[self.id]
        self.server.announce("THREAD_DELETE" if self.is_thread else "CHANNEL_DELETE", self.json())
        self.touch()

    def deny(self, *permissions):
        """Denies the bot exactly these permissions here and in its threads; none undoes it."""
        self.set_overwrite(BOT_ID, {"type": 1, "deny": bits(*permissions)})

    def set_overwrite(self, target, overwrite):
        self.overwrites.pop(target, None)
        if overwrite:
            self.overwrites[target] = _overwrite(overwrite)
        self.update()

    def permissions(self, user_id):
        if not self.server:
            return MEMBER
        source = self.server.channels.get(self.parent_id, self) if self.is_thread else self
        return self.server.permissions(user_id, source.overwrites)

    def require(self, *permissions):
        """Refuses unless the bot can see this channel and has the permissions."""
        granted = self.permissions(BOT_ID)
        if not granted or (self.server and not self.server.has_bot):
            raise ApiError(50001)
        if bits(*permissions) & ~granted:
            raise ApiError(50013)

    def check_open(self):
        if self.locked:
            raise ApiError(160005)
        if self.archived:
            raise ApiError(50083)

    def send(self, body, uploads=(), **whose):
        message = Message(self, **whose)
        message.write(body, uploads)
        message.note_pings(body.get("allowed_mentions"))
        return self.add(message)

    def add(self, message):
        if not message.only_for:
            if self.locked:
                raise ApiError(160005)
            if self.archived:
                self.update(archived=False)
            # Without the message content intent, the bot gets only its own words.
            hidden = {} if message.author is BOT_USER or not self.server else {"content": ""}
            self.announce_message("MESSAGE_CREATE", message.json() | hidden)
        if len(self.by_id) >= KEPT_MESSAGES:
            self.forget(min(self.by_id.values(), key=_worth_keeping))
        self.by_id[message.id] = message
        self.touch()
        return message

    def forget(self, message):
        self.by_id.pop(message.id, None)
        self.touch()

    def touch(self):
        self.changed_at = time.monotonic()
        self._changed.set()

    def announce_message(self, event, data):
        # The bot does not ask for the intent that would bring it the messages of DMs.
        if self.server and self.permissions(BOT_ID):
            self.server.announce(event, data | {"guild_id": str(self.server.id)})

    def gateway_json(self):
        """The gateway hides nearly all about a channel that the bot can't view."""
        data = self.json()
        if self.is_thread or self.permissions(BOT_ID):
            return data
        nobody = {"id": str(self.server.id), "type": 0, "allow": "0", "deny": bits("view_channel")}
        kept = {key: data[key] for key in ("id", "type", "guild_id", "parent_id", "position")}
        return kept | {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [nobody]}

    def json(self):
        data = {"id": str(self.id), "type": self.type}
        if self.type == DM:
            return data | {"recipients": [self.discord.people[user].json for user in self.members]}
        data |= {
            "guild_id": str(self.server.id),
            "name": self.name,
            "parent_id": self.parent_id and str(self.parent_id),
        }
        if self.is_thread:
            return data | {
                "owner_id": str(self.owner_id),
                "message_count": len(self.by_id),
                "member_count": len(self.members),
                "thread_metadata": {
                    "archived": self.archived,
                    "locked": self.locked,
                    "auto_archive_duration": self.auto_archive_duration,
                    "archive_timestamp": LONG_AGO,
                },
            }
        data["position"] = 0
        data["permission_overwrites"] = [
            {"id": str(target), "type": kind, "allow": str(allow), "deny": str(deny)}
            for target, (kind, allow, deny) in self.overwrites.items()
        ]
        return data | ({"bitrate": 64000, "user_limit": 0} if self.type == VOICE else {})


def _overwrite(data):
    return data["type"], int(data.get("allow") or 0), int(data.get("deny") or 0)


def _worth_keeping(message):
    """Chat goes first, so that burying a table never looks like deleting it."""
    return message.author is BOT_USER, message.changed_at
