"""A screen as the body of a request, and what Discord's answer says of the message."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import discord
import orjson

from cogs.framework.components import Part, Screen

EPHEMERAL, SILENT, _COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15


@dataclass(frozen=True, slots=True)
class Sent:
    """A message as we last wrote it."""

    id: int
    digest: int  # of its components, which would take far more memory than the rest of a panel
    uploaded: object  # what its files were made from
    files: list[Part]  # the id and filename of each upload, by which an edit can keep it
    parts: list[Part] = field(default_factory=list)  # as Discord has them, after a post

    @staticmethod
    def of(message: Any, shown: Screen) -> "Sent":
        # Uploads that components use are missing from the message's own `attachments`.
        ids = [media.get("attachment_id") for media in _media(message.get("components") or [])]
        names = shown.filenames()
        files = [{"id": each, "filename": name} for each, name in zip(ids, names, strict=False)]
        known = len(ids) == len(names) and all(ids)
        return Sent(int(message["id"]), _digest(shown), _sources(shown), files if known else [])

    def with_parts_of(self, shown: Screen) -> "Sent":
        """The same message after an edit that kept its files."""
        return replace(self, digest=_digest(shown))

    def shows(self, shown: Screen) -> bool:
        return self.digest == _digest(shown) and self.uploaded == _sources(shown)

    def holds_files_of(self, shown: Screen) -> bool:
        return bool(self.files) and self.uploaded == _sources(shown)


def _digest(shown: Screen) -> int:
    return hash(orjson.dumps(shown.parts))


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


async def body_of(
    shown: Screen, kept: Sent | None = None, flags: int = 0
) -> tuple[Part, list[discord.File]]:
    """With `kept`, the body lists that message's files and uploads none."""
    uploads = [] if kept else await shown.uploads()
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
    return body, [discord.File(io.BytesIO(data), name) for name, data in uploads]
