"""A screen as the body of a request, and what Discord's answer says of the message."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import discord

from cogs.framework.components import Part, Screen
from cogs.framework.undocumented import Body

EPHEMERAL, SILENT, _COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15


@dataclass(frozen=True, slots=True)
class Sent:
    """A message as we last wrote it."""

    id: int
    digest: int
    """A hash of its components. Keeping them whole would take most of a panel's memory."""
    uploaded: object
    """The scenes and the download that its files were made from."""
    files: list[Part]
    """The id and filename of each upload. An edit lists these to keep the files."""

    @staticmethod
    def of(message: Any, shown: Screen) -> "Sent":
        # Uploads that components use are missing from the message's own `attachments`.
        ids = [media.get("attachment_id") for media in _media(message.get("components") or [])]
        names = shown.filenames()
        files = [{"id": each, "filename": name} for each, name in zip(ids, names, strict=False)]
        known = len(ids) == len(names) and all(ids)
        return Sent(int(message["id"]), _digest(shown), _sources(shown), files if known else [])

    def shows(self, shown: Screen) -> bool:
        return self.digest == _digest(shown) and self.uploaded == _sources(shown)

    def holds_files_of(self, shown: Screen) -> bool:
        return bool(self.files) and self.uploaded == _sources(shown)


def _digest(shown: Screen) -> int:
    return hash(json.dumps(shown.parts))


def _sources(shown: Screen) -> object:
    return shown.scenes, shown.download


def _media(parts: list[Part]) -> Iterator[Part]:
    for part in parts:
        if part["type"] == discord.ComponentType.container.value:
            yield from _media(part["components"])
        elif "items" in part:
            yield from (item["media"] for item in part["items"])
        elif "file" in part:
            yield part["file"]


def body_of(shown: Screen, kept: Sent | None = None, flags: int = 0) -> Body:
    """Build a request's body. With `kept`, it lists that message's files and uploads none."""
    uploads = [] if kept else shown.uploads()
    listed = [{"id": n, "filename": name} for n, (name, _) in enumerate(uploads)]
    body: Part = {
        "components": shown.parts,
        "attachments": kept.files if kept else listed,
        "allowed_mentions": {
            "parse": [],
            "users": [str(each) for each in shown.pings],
            "roles": [str(each) for each in shown.role_pings],
        },
        "flags": flags if shown.content is not None else flags | _COMPONENTS_V2,
    }
    if shown.content is not None:
        body["content"] = shown.content
    return Body(body, uploads)
