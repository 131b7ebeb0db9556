"""Finding the table that a slash command means."""

from cogs.framework.context import Context
from cogs.framework.errors import DiscordCode
from cogs.framework.wording import Markup
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.table import Table


async def table_meant(ctx: Context, *, here: bool = False) -> Table:
    """Return the game in this channel, or else the person's only game on this server.

    With `here`, the caller wants to open a panel, so a game in another channel is refused.
    """
    directory = ctx.services.directory
    table = await directory.latest_in(ctx.channel_id)
    if table and table.status.is_open:
        return table
    mine = [t for t in await directory.games_of(ctx.user_id) if t.server_id == ctx.server_id]
    # An unlisted table has no channel, so a command means it only if it was played at last.
    unlisted = await directory.unlisted_on(ctx.server_id, ctx.user_id)
    began_here = here and unlisted and unlisted.channel_id == ctx.channel_id
    if unlisted and began_here and all(each.active_at <= unlisted.active_at for each in mine):
        return unlisted
    if table and here:
        return table
    if not mine:
        if unlisted:
            return unlisted
        raise Refusal(DiscordCode.NO_GAME_HERE)
    # Someone who began against computers from `/rummy play` has their panel above the thread.
    alone_below = [t for t in mine if t.parent_id == ctx.channel_id and len(t.seated) == 1]
    if here and len(alone_below) == 1 and alone_below[0].hand_number:
        return alone_below[0]
    if here or mine[1:]:
        raise Refusal(
            DiscordCode.GAME_ELSEWHERE, threads=Markup(" ".join(f"<#{t.channel_id}>" for t in mine))
        )
    return mine[0]
