"""Messages as plain values in Discord's Components V2 format.

They can be compared, so an unchanged panel isn't sent again, and they cost far less to build than
discord.py's items, whose callbacks we don't use.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import discord

from renderers.pictures import render
from renderers.scenes import Scene

Part = dict[str, Any]

ROW_BUTTONS, MENU_OPTIONS = 5, 25
_LONGEST_LABEL, _LONGEST_OPTION, _LONGEST_ALT = 80, 100, 1024
_LONGEST_CONTENT, _MOST_TEXT, MOST_PINGS = 2000, 4000, 100
_Type = discord.ComponentType


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Accent(IntEnum):
    FELT = 0x1F7A55
    GOLD = 0xF5C542
    QUIET = 0x5C6370


@dataclass(frozen=True, slots=True)
class Picture:
    scene: Scene
    alt: str


@dataclass(frozen=True, slots=True)
class Screen:
    parts: list[Part]
    scenes: tuple[Scene, ...] = ()
    download: tuple[str, bytes] | None = None
    content: str | None = None  # Only a `plain_message` has content.
    pings: tuple[int, ...] = ()
    role_pings: tuple[int, ...] = ()

    def filenames(self) -> list[str]:
        pictures = [f"{n}.png" for n in range(1, len(self.scenes) + 1)]
        return [*pictures, self.download[0]] if self.download else pictures

    def uploads(self) -> list[tuple[str, bytes]]:
        # A panel takes two milliseconds. Handing that to a thread costs more than it gains.
        data = [render(scene) for scene in self.scenes]
        data += [self.download[1]] if self.download else []
        return list(zip(self.filenames(), data, strict=True))

    def as_text(self, note: str) -> "Screen":
        """The same screen without uploads. Alt texts replace the pictures, and `note` says why."""
        room = (_MOST_TEXT - _text_length(self.parts) - len(note)) // len(self.filenames())
        notes = [note]

        def rewritten(part: Part) -> Part:
            if part["type"] == _Type.container.value:
                return part | {"components": [*map(rewritten, part["components"])]}
            if "items" not in part and "file" not in part:
                return part
            alt = part["items"][0]["description"] if "items" in part else part["file"]["url"]
            alt = clipped(alt.removeprefix("attachment://"), max(1, room - 1))
            return _text(lines(alt, notes.pop() if notes else None))

        return Screen([*map(rewritten, self.parts)])


def _text(content: str) -> Part:
    return {"type": _Type.text_display.value, "content": content}


def _text_length(parts: list[Part]) -> int:
    return sum(len(p.get("content", "")) + _text_length(p.get("components", [])) for p in parts)


Piece = Part | Picture | str | None


def screen(
    *pieces: Piece,
    accent: Accent | None = Accent.FELT,
    pictures: bool = True,
    download: tuple[str, bytes] | None = None,
) -> Screen:
    """Stack the pieces from top to bottom. Without `pictures`, alt texts replace the pictures.

    With no accent there is no container either, which leaves a phone's whole width to the pieces.
    """
    parts: list[Part] = []
    scenes: list[Scene] = []
    for piece in filter(None, pieces):
        if isinstance(piece, Picture) and pictures:
            scenes.append(piece.scene)
            media = {"url": f"attachment://{len(scenes)}.png"}
            item = {"media": media, "description": clipped(piece.alt, _LONGEST_ALT)}
            parts.append({"type": _Type.media_gallery.value, "items": [item]})
        elif isinstance(piece, dict):
            parts.append(piece)
        else:
            content = piece if isinstance(piece, str) else clipped(piece.alt, _LONGEST_ALT)
            parts.append(_text(content))
    if download:
        parts.append({"type": _Type.file.value, "file": {"url": f"attachment://{download[0]}"}})
    if accent is None:
        return Screen(parts, tuple(scenes), download)
    box = {"type": _Type.container.value, "accent_color": int(accent), "components": parts}
    return Screen([box], tuple(scenes), download)


def plain_message(
    text: str, *action_rows: Part | None, pings: Iterable[int] = (), roles: Iterable[int] = ()
) -> Screen:
    """A message that notifies the people in `pings`, and the `roles`, if its text mentions them.

    A phone's notification of a `screen` has no text, so whatever pings is made with this.
    """
    return Screen(
        [each for each in action_rows if each],
        content=clipped(text, _LONGEST_CONTENT),
        pings=tuple(dict.fromkeys(pings))[:MOST_PINGS],
        role_pings=tuple(roles),
    )


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def button(label: str, custom_id: str, style: Style = Style.GREY) -> Part:
    label = clipped(label, _LONGEST_LABEL)
    return {"type": _Type.button.value, "style": int(style), "label": label, "custom_id": custom_id}


def emoji_button(emoji: Part, custom_id: str, style: Style = Style.GREY) -> Part:
    return {"type": _Type.button.value, "style": int(style), "emoji": emoji, "custom_id": custom_id}


def link(label: str, url: str) -> Part:
    style = discord.ButtonStyle.link.value
    return {"type": _Type.button.value, "style": style, "label": label, "url": url}


def row(*parts: Part | None) -> Part | None:
    present = [part for part in parts if part]
    return {"type": _Type.action_row.value, "components": present} if present else None


def rows(buttons: Sequence[Part], width: int = ROW_BUTTONS) -> list[Part | None]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def gap() -> Part:
    return {"type": _Type.separator.value}


def section(text: str, beside: Part) -> Part:
    return {"type": _Type.section.value, "components": [_text(text)], "accessory": beside}


def option(label: str, value: object, chosen: bool = False, description: str = "") -> Part:
    part = {"label": clipped(label, _LONGEST_OPTION), "value": str(value), "default": chosen}
    return part | {"description": clipped(description, _LONGEST_OPTION)} if description else part


def menu(
    custom_id: str, options: Iterable[Part], prompt: str = "", *, several: bool = False
) -> Part | None:
    if not (listed := list(options)):
        return None
    part: Part = {"type": _Type.string_select.value, "custom_id": custom_id, "options": listed}
    if prompt:
        part["placeholder"] = clipped(prompt, _LONGEST_OPTION)
    return row(part | {"min_values": 0, "max_values": len(listed)} if several else part)


def member_menu(custom_id: str, prompt: str, most: int) -> Part | None:
    kind = _Type.user_select.value
    return row({"type": kind, "custom_id": custom_id, "placeholder": prompt, "max_values": most})


def channel_menu(
    custom_id: str, prompt: str, chosen: Sequence[int], most: int, kinds: Iterable[str]
) -> Part | None:
    return row(
        {
            "type": _Type.channel_select.value,
            "custom_id": custom_id,
            "placeholder": prompt,
            "min_values": 0,
            "max_values": most,
            "channel_types": [discord.ChannelType[kind].value for kind in kinds],
            "default_values": [{"id": str(each), "type": "channel"} for each in chosen],
        }
    )
