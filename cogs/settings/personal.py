"""`/rummy settings`: a person's own settings."""

from typing import Any

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice
from cogs.settings import screens
from cogs.settings.screens import ON_OR_OFF, read_language
from rummy_bot.model.profiles import Sort


async def settings(ctx: Context) -> None:
    await ctx.reply.show(screens.personal(ctx.words, ctx.person.settings))


async def setting_chosen(ctx: Context, tap: Tap) -> None:
    value: Any
    match tap.argument:
        case "language":
            value = read_language(ctx.value)
        case "sort":
            value = read_choice(ctx.value, Sort)
        case "four_colours" | "cards_as_words" | "pings":
            value = read_choice(ctx.value, ON_OR_OFF)
        case _:
            raise BadCustomId
    ctx.person = await ctx.services.profiles.change_settings(ctx.user_id, **{tap.argument: value})
    await settings(ctx)
