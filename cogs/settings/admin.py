"""A person's settings and data, and a server's settings."""

import json
from typing import Any

from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.framework.errors import DiscordCode
from cogs.settings import screens
from cogs.settings.channel_check import check_channel
from cogs.tables.actions.places import allowed_channels, require_allowed
from cogs.tables.screens.play_page import public_button
from cogs.tables.screens.setup import STANDARD, with_chosen
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import LANGUAGES
from rummy_bot.model.profiles import Sort
from rummy_bot.tables.services.choices import server_rules

_SWITCH = (True, False)


def _language(value: str) -> str:
    return "" if value == screens.AUTO else read_choice(value, LANGUAGES)


async def settings(ctx: Context) -> None:
    await ctx.reply.show(screens.personal(ctx.words, ctx.person.settings))


async def setting_chosen(ctx: Context, tap: Tap) -> None:
    value: Any
    match tap.argument:
        case "language":
            value = _language(ctx.value)
        case "sort":
            value = read_choice(ctx.value, Sort)
        case "four_colours" | "cards_as_words" | "pings":
            value = read_choice(ctx.value, _SWITCH)
        case _:
            raise BadCustomId
    ctx.person = await ctx.services.profiles.change_settings(ctx.user_id, **{tap.argument: value})
    await settings(ctx)


async def data(ctx: Context) -> None:
    await ctx.reply.show(screens.data(ctx.words))


async def data_tapped(ctx: Context, tap: Tap) -> None:
    words, profiles = ctx.words, ctx.services.profiles
    match tap.argument:
        case "export":
            text = json.dumps(await profiles.export(ctx.user_id), indent=2, ensure_ascii=False)
            await ctx.reply.tell(
                screen(words("data-exported"), download=("rummy-data.json", text.encode()))
            )
        case "ask":
            await ctx.reply.show(screens.confirm_deletion(words))
        case "delete":
            await profiles.forget(ctx.user_id)
            await ctx.reply.show(screen(words("data-deleted")))
        case _:
            await data(ctx)


def require_admin(ctx: Context) -> None:
    """Discord hides the command from others, but a server can show it, and rights can be lost."""
    has = ctx.interaction.permissions
    if not ctx.server_id or not (has.manage_guild or has.administrator):
        raise Refusal(DiscordCode.ADMIN_ONLY)


async def admin(ctx: Context) -> None:
    require_admin(ctx)
    server = await ctx.server()
    rules = [server_rules(server, mode) for mode in Mode]
    await ctx.reply.show(screens.admin(ctx.words, server, rules, allowed_channels(ctx, server)))


async def admin_chosen(ctx: Context, tap: Tap) -> None:
    require_admin(ctx)
    change = ctx.services.profiles.change_server
    match tap.argument:
        case "channels":
            await change(ctx.server_id, channels=tuple(map(read_number, ctx.values)))
        case "anywhere":
            await change(ctx.server_id, channels=())
        case "post":
            return await _post_play_button(ctx)
        case "language":
            await change(ctx.server_id, language=_language(ctx.value))
        case "voice":
            await change(ctx.server_id, voice=read_choice(ctx.value, _SWITCH))
        case "check":
            return await check_channel(ctx)
        case "nights_for_all":
            await change(ctx.server_id, nights_for_all=read_choice(ctx.value, _SWITCH))
        case "rules":
            rules = server_rules(await ctx.server(), read_choice(ctx.value, Mode))
            return await ctx.reply.show(screens.admin_rules(ctx.words, rules))
    await admin(ctx)


async def _post_play_button(ctx: Context) -> None:
    await require_allowed(ctx)
    words = await ctx.server_words()
    await ctx.reply.announce(public_button(words))
    await ctx.reply.tell(ctx.words("admin-posted"))


async def admin_rule_chosen(ctx: Context, tap: Tap) -> None:
    require_admin(ctx)
    mode, _, name = tap.argument.partition(" ")
    server = await ctx.server()
    rules = server_rules(server, read_choice(mode, Mode))
    if name == STANDARD:
        rules = Rules.of(rules.mode)
    else:
        rules = with_chosen(rules, rules.seats[-1], name, ctx.values)
    await ctx.services.profiles.change_server(
        server.id, rules={**server.rules, mode: rules.spelt_out()}
    )
    await ctx.reply.show(screens.admin_rules(ctx.words, rules))
