"""`/rummy data`: giving a person their data, or deleting it."""

import json

from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.settings import screens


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
