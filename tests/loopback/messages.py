"""A message, as the bot writes it and as a person reads it."""

import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.loopback.limits import BUTTON, MENUS, TEXT_DISPLAY, check_message, flatten
from tests.loopback.wire import (
    BOT_USER,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    SILENT,
    ApiError,
    demand,
    snowflake,
)

UPLOADED = "attachment://"
NOT_FOUND = "UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND"


@dataclass(slots=True)
class Upload:
    name: str
    size: int
    data: bytes | None  # None for a picture, unless the stand-in was told to keep them
    id: int = field(default_factory=snowflake)


@dataclass(slots=True, frozen=True)
class Control:
    """A button or menu as it was when looked at. Using it later makes a stale tap."""

    message: "Message"
    json: dict

    @property
    def custom_id(self):
        return self.json.get("custom_id")

    @property
    def label(self):
        emoji = self.json.get("emoji", {}).get("name")
        return self.json.get("label") or self.json.get("placeholder") or emoji or ""

    @property
    def disabled(self):
        return self.json.get("disabled", False)

    @property
    def options(self):
        """A menu's labels by value."""
        return {option["value"]: option["label"] for option in self.json.get("options", ())}

    def __repr__(self):
        return f"[{self.label}]"


class Message:
    def __init__(self, channel, *, author=BOT_USER, only_for=None):
        self.id = snowflake()
        self.channel = channel
        self.author = author
        self.only_for = only_for  # the person who sees an ephemeral message
        self.content = ""
        self.components = []
        self.embeds = []
        self.flags = EPHEMERAL if only_for else 0
        self.files = {}
        self.pinged = set()  # ids of the people whom sending it notified
        self.edits = 0
        self.deleted = False
        self.sent_at = self.changed_at = time.monotonic()
        self.awaited_by = []  # deferred interactions that its next edit answers
        self.follows = None  # the id of the interaction whose follow-up it is
        self._shown_files = set()
        self._sent = datetime.now(UTC).isoformat()

    @property
    def text(self):
        shown = [p["content"] for p in flatten(self.components) if p["type"] == TEXT_DISPLAY]
        return "\n".join(filter(None, [self.content, *shown]))

    @property
    def notification(self):
        """What a phone shows of it: None if it is silent, and no text for Components V2."""
        return None if self.flags & SILENT else self.content

    @property
    def buttons(self):
        return [Control(self, p) for p in flatten(self.components) if p["type"] == BUTTON]

    @property
    def menus(self):
        return [Control(self, p) for p in flatten(self.components) if p["type"] in MENUS]

    @property
    def alt_texts(self):
        items = [item for part in flatten(self.components) for item in part.get("items", ())]
        return [item.get("description") or "" for item in items]

    def __repr__(self):
        controls = " ".join(map(repr, self.menus + self.buttons))
        return f"<{'ephemeral' if self.only_for else 'public'}: {self.text} {controls}>"

    def delete(self):
        """Deletes it, as a moderator would, or dismisses it if it is ephemeral."""
        self.deleted = True
        self.channel.forget(self)
        if self.pinged:
            self.channel.deleted_pings.append(self)
        if not self.only_for:
            where = {"id": str(self.id), "channel_id": str(self.channel.id)}
            self.channel.announce_message("MESSAGE_DELETE", where)

    def write(self, body, uploads):
        """Applies a send or an edit whole, or refuses it and changes nothing."""
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        embeds = body.get("embeds", self.embeds) or []
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & (COMPONENTS_V2 | SILENT)
        server = self.channel.server
        if uploads and server and server.uploads_limited:
            raise ApiError(400001)
        files = self._kept(body.get("attachments"), len(uploads)) | {
            upload.name: upload for upload in uploads
        }
        demand(len(files) <= 10, f"{len(files)} files; at most 10")
        demand(not (embeds and flags & COMPONENTS_V2), "embeds cannot be used with Components V2")
        check_message(content, components, flags, bool(files or embeds))
        if "components" in body:
            self._check_emojis(components)
            self._shown_files = self._resolve(components, files)
        self.content, self.components, self.embeds = content, components, embeds
        self.flags, self.files = flags, files
        self.changed_at = time.monotonic()

    def edit(self, body, uploads, through=None):
        """`through` is the interaction whose token was used, if any."""
        if not self.only_for:
            self.channel.check_open()
            if not through and time.monotonic() - self.sent_at > self.channel.discord.editable_for:
                raise ApiError(30046)
        self.write(body, uploads)
        self.edits += 1
        if not self.only_for:
            self.channel.announce_message("MESSAGE_UPDATE", self.json())
        # An edit through an older token was on its way before the newer tap was made.
        for tap in self.awaited_by:
            if through is None or tap.dispatched_at <= through.dispatched_at:
                tap.show(self)
        self.awaited_by = [tap for tap in self.awaited_by[-20:] if tap.updated_at is None]
        self.channel.touch()

    def note_pings(self, allowed):
        named = {int(found) for found in re.findall(r"<@!?(\d+)>", self.text)}
        if allowed is not None and "users" not in (allowed.get("parse") or ()):
            named &= {int(user) for user in allowed.get("users") or ()}
        self.pinged = named
        if named and self.flags & COMPONENTS_V2 and not self.only_for:
            self.channel.discord.problems.append(f"A phone shows no text for this ping: {self}")

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": self.author,
            "content": self.content,
            "components": self.components,
            "embeds": self.embeds,
            "flags": self.flags,
            # Discord leaves out the uploads that components show.
            "attachments": [
                {"id": str(file.id), "filename": name, "size": file.size, **self._urls(file)}
                for name, file in self.files.items()
                if name not in self._shown_files
            ],
            "timestamp": self._sent,
            "edited_timestamp": self._sent if self.edits else None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _check_emojis(self, components):
        for part in flatten(components):
            for holder in (part, *part.get("options", ())):
                emoji_id = holder.get("emoji", {}).get("id")
                if emoji_id and emoji_id not in self.channel.discord.emojis:
                    raise ApiError(
                        50035, "Invalid emoji", "emoji", "BUTTON_COMPONENT_INVALID_EMOJI"
                    )

    def _kept(self, listed, uploads):
        reading = self.channel.discord.kept_files
        if reading == "none" or listed is None:
            return self.files if reading == "all" else {}
        ids = {int(attachment["id"]) for attachment in listed} - set(range(uploads))
        demand(ids <= {file.id for file in self.files.values()}, "an attachment is unknown")
        return {name: file for name, file in self.files.items() if file.id in ids}

    def _resolve(self, components, reachable):
        """Numbers the components and turns attachment:// into addresses, as Discord does."""
        shown = set()
        for number, part in enumerate(flatten(components), 1):
            part.setdefault("id", number)
            for holder in (part, *part.get("items", ())):
                media = holder.get("media") or holder.get("file")
                if media and media["url"].startswith(UPLOADED):
                    name = media["url"].removeprefix(UPLOADED)
                    if name not in reachable:
                        raise ApiError(50035, f"{name} was not found", "components", NOT_FOUND)
                    media.update(self._urls(reachable[name]), attachment_id=str(reachable[name].id))
                    shown.add(name)
        return shown

    def _urls(self, file):
        url = f"{self.channel.discord.url}/attachments/{file.id}/{file.name}"
        return {"url": url, "proxy_url": url}
