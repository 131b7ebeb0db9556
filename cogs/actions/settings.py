"""A person's settings and data, and a server's settings."""

import json
from typing import Any

from cogs.context import Visit
from cogs.screens import settings as screens
from cogs.screens.setup import with_chosen
from cogs.transport.components import screen
from cogs.transport.custom_ids import Garbled, Tap, read_choice, read_number
from cogs.transport.errors import Cannot
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import LANGUAGES
from rummy_bot.model.profiles import Sort
from rummy_bot.tables.services.profiles import server_rules

_SWITCH = (True, False)


def _language(value: str) -> str:
    return "" if value == screens.AUTO else read_choice(value, LANGUAGES)


async def settings(visit: Visit) -> None:
    await visit.show(screens.personal(visit.words, visit.person.settings))


async def setting_chosen(visit: Visit, tap: Tap) -> None:
    value: Any
    match tap.argument:
        case "language":
            value = _language(visit.value)
        case "sort":
            value = read_choice(visit.value, Sort)
        case "four_colours" | "pings":
            value = read_choice(visit.value, _SWITCH)
        case _:
            raise Garbled
    visit.person = await visit.club.profiles.change_settings(visit.user_id, **{tap.argument: value})
    await settings(visit)


async def data(visit: Visit) -> None:
    await visit.show(screens.data(visit.words))


async def data_tapped(visit: Visit, tap: Tap) -> None:
    words, profiles = visit.words, visit.club.profiles
    match tap.argument:
        case "export":
            text = json.dumps(await profiles.export(visit.user_id), indent=2, ensure_ascii=False)
            await visit.tell(
                screen(words("data-exported"), download=("rummy-data.json", text.encode()))
            )
        case "ask":
            await visit.show(screens.confirm_deletion(words))
        case "delete":
            await profiles.forget(visit.user_id)
            await visit.show(screen(words("data-deleted")))
        case _:
            await data(visit)


def _require_admin(visit: Visit) -> None:
    """Discord hides the command from others, but a server can show it, and rights can be lost."""
    has = visit.interaction.permissions
    if not visit.server_id or not (has.manage_guild or has.administrator):
        raise Refusal(Cannot.ADMIN_ONLY)


async def admin(visit: Visit) -> None:
    _require_admin(visit)
    await visit.show(screens.admin(visit.words, await visit.server()))


async def admin_chosen(visit: Visit, tap: Tap) -> None:
    _require_admin(visit)
    change = visit.club.profiles.change_server
    match tap.argument:
        case "channels":
            await change(visit.server_id, channels=tuple(map(read_number, visit.values)))
        case "language":
            await change(visit.server_id, language=_language(visit.value))
        case "voice":
            await change(visit.server_id, voice=read_choice(visit.value, _SWITCH))
        case "rules":
            rules = server_rules(await visit.server(), read_choice(visit.value, Mode))
            return await visit.show(screens.admin_rules(visit.words, rules))
    await admin(visit)


async def admin_rule_chosen(visit: Visit, tap: Tap) -> None:
    _require_admin(visit)
    mode, _, name = tap.argument.partition(" ")
    server = await visit.server()
    rules = server_rules(server, read_choice(mode, Mode))
    rules = with_chosen(rules, rules.seats[-1], name, visit.values)
    await visit.club.profiles.change_server(
        server.id, rules={**server.rules, mode: rules.spelt_out()}
    )
    await visit.show(screens.admin_rules(visit.words, rules))
