"""`/rummy settings`: a person's own settings."""

from typing import Any

from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice
from cogs.settings import screens
from cogs.settings.screens import SWITCHES, read_language
from rummy_bot.model.profiles import Sort


async def settings(ctx: Context) -> None:
    await ctx.reply.show(screens.personal(ctx.words, ctx.person.settings))


async def setting_chosen(ctx: Context, tap: Tap) -> None:
    name, _, wanted = tap.argument.partition(" ")
    value: Any
    match name:
        case "language":
            value = read_language(ctx.value)
        case "sort":
            value = read_choice(ctx.value, Sort)
        case _:
            name, value = read_choice(name, SWITCHES), read_choice(wanted, (True, False))
    ctx.person = await ctx.services.profiles.change_settings(ctx.user_id, **{name: value})
    await settings(ctx)
