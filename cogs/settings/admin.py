"""`/rummy-admin`: a server's settings."""

from discord import app_commands

from cogs.framework import slots
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice, read_number
from cogs.settings import screens
from cogs.settings.channel_check import check_channel
from cogs.settings.screens import ON_OR_OFF, read_language
from cogs.tables.actions.places import allowed_channels, require_allowed
from cogs.tables.screens.play_page import public_button
from cogs.tables.screens.setup import STANDARD, with_chosen
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.tables.services.choices import server_rules


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def admin(ctx: Context) -> None:
    ctx.require_admin()
    server = await ctx.server()
    rules = [server_rules(server, mode) for mode in Mode]
    await ctx.reply.show(screens.admin(ctx.words, server, rules, allowed_channels(ctx, server)))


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
        case "language":
            await change(ctx.server_id, language=read_language(ctx.value))
        case "check":
            return await check_channel(ctx)
        case name if name in (switch.name for switch in slots.ADMIN_SWITCHES()):
            on = read_choice(ctx.value, ON_OR_OFF)
            settings = (await ctx.server()).feature_settings
            await change(ctx.server_id, feature_settings={**settings, name: on})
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
    ctx.require_admin()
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
