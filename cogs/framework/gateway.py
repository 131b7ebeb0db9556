"""Sparing discord.py the parsing of what we never read. Check this when upgrading it."""

from typing import Any

import discord

from cogs.framework.components import Part
from cogs.framework.payloads import EPHEMERAL

_TAPPED = "tapped_components"


def parse_less(client: discord.Client) -> None:
    """Every tap brings its whole message along, and every message of ours comes back to us."""
    parsers: dict[str, Any] = client._connection.parsers
    parse_interaction, parse_message = parsers["INTERACTION_CREATE"], parsers["MESSAGE_CREATE"]

    def interaction(event: Any) -> None:
        if (message := event.get("message")) and message.get("flags", 0) & EPHEMERAL:
            data = event["data"] | {_TAPPED: message.get("components", [])}
            event = event | {"data": data, "message": message | {"components": []}}
        parse_interaction(event)

    def message(event: Any) -> None:
        if not client.user or int(event["author"]["id"]) != client.user.id:
            parse_message(event)

    parsers["INTERACTION_CREATE"] = interaction
    parsers["MESSAGE_CREATE"] = message
    parsers["MESSAGE_UPDATE"] = lambda event: None


def take_components(interaction: discord.Interaction) -> list[Part]:
    """Those of the private message that was tapped. They are most of an interaction's memory."""
    data: Any = interaction.data or {}
    parts: list[Part] = data.pop(_TAPPED, [])
    return parts
