"""`/rummy data`: giving a person their data, or deleting it."""

import asyncio

from cogs.framework import portraits
from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.settings import screens
from rummy_bot.support.downloads import json_files

# Discord takes more, but a larger file could outlast a request's time on a host's slow line.
_MOST_BYTES = 2 * 2**20


async def data(ctx: Context) -> None:
    await ctx.reply.show(screens.data(ctx.words))


async def data_tapped(ctx: Context, tap: Tap) -> None:
    words, profiles = ctx.words, ctx.services.profiles
    match tap.argument:
        case "export":
            await _export(ctx)
        case "ask":
            await ctx.reply.show(screens.confirm_deletion(words))
        case "delete":
            await profiles.forget(ctx.user_id)
            portraits.forget(ctx.user_id)
            await ctx.reply.show(screen(words("data-deleted")))
        case _:
            await data(ctx)


async def _export(ctx: Context) -> None:
    stored = await ctx.services.profiles.export(ctx.user_id)
    most = min(_MOST_BYTES, ctx.interaction.filesize_limit)
    first, *rest = await asyncio.to_thread(json_files, "rummy-data", stored, most)
    await ctx.reply.tell(screen(ctx.words("data-exported"), download=first))
    for file in rest:
        await ctx.reply.tell(screen(download=file))
