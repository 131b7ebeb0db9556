"""`/rummy-admin`: a server's settings."""

from discord import app_commands

from cogs.framework import slots
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice, read_number
from cogs.framework.router import once
from cogs.settings import screens
from cogs.settings.channel_check import check_channel
from cogs.settings.screens import read_language
from cogs.tables.actions import house_rules
from cogs.tables.actions.places import allowed_channels, require_allowed
from cogs.tables.screens.play_page import public_button
from rummy_bot.engine.rules import Mode
from rummy_bot.tables.services.choices import server_rules


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def admin(ctx: Context) -> None:
    ctx.require_admin()
    server = await ctx.server()
    rules = [server_rules(server, mode) for mode in Mode]
    channels, more_buttons = allowed_channels(ctx, server), slots.ADMIN_BUTTONS(ctx.words)
    await ctx.reply.show(screens.admin(ctx.words, server, rules, channels, more_buttons))


async def admin_chosen(ctx: Context, tap: Tap) -> None:
    ctx.require_admin()
    change = ctx.services.profiles.change_server
    match tap.argument:
        case "channels":
            await change(ctx.server_id, channels=tuple(map(read_number, ctx.values)))
        case "anywhere":
            await change(ctx.server_id, channels=())
        case "post":
            return await _post_play_button(ctx)
        case "check":
            return await once(check_channel)(ctx)
        case "rules":
            rules = server_rules(await ctx.server(), read_choice(ctx.value, Mode))
            return await ctx.reply.show(screens.admin_rules(ctx.words, rules))
    await admin(ctx)


async def admin_form(ctx: Context, _tap: Tap) -> None:
    ctx.require_admin()
    server = await ctx.server()
    if not ctx.submitted:
        return await ctx.reply.open_form(screens.admin_form(ctx.words, server))
    await ctx.begin()
    switches = {each.name: each.name in ctx.ticked("switches") for each in slots.ADMIN_SWITCHES()}
    await ctx.services.profiles.change_server(
        server.id,
        language=read_language(ctx.form.get("language", "")),
        feature_settings={**server.feature_settings, **switches},
    )
    await admin(ctx)


@once
async def _post_play_button(ctx: Context) -> None:
    await require_allowed(ctx)
    words = await ctx.server_words()
    await ctx.reply.announce(public_button(words))
    await ctx.reply.tell(ctx.words("admin-posted"))


async def admin_rule_chosen(ctx: Context, tap: Tap) -> None:
    ctx.require_admin()
    mode, _, what = tap.argument.partition(" ")
    server = await ctx.server()
    rules = server_rules(server, read_choice(mode, Mode))
    if chosen := await house_rules.answer(ctx, tap, what, rules, rules.seats[-1]):
        # The game that was changed last goes last, and a new host is offered it first.
        others = {name: each for name, each in server.rules.items() if name != mode}
        await ctx.services.profiles.change_server(
            server.id, rules={**others, mode: chosen.spelt_out()}
        )
        await ctx.reply.show(screens.admin_rules(ctx.words, chosen))
