"""`/rummy puzzle`, and the buttons that lead to a puzzle or give one up."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.framework.router import once
from cogs.tables.actions.panel import open_panel, table_here
from cogs.tables.actions.places import here
from rummy_bot.engine.rules import Mode
from rummy_bot.puzzles.missed import turn_again
from rummy_bot.puzzles.service import Puzzles
from rummy_bot.review.service import Reviews


async def puzzle(ctx: Context, mode: Mode | None = None) -> None:
    table = await ctx.part(Puzzles).next(here(ctx), await ctx.guest(), mode)
    await open_panel(ctx, table.id)


async def puzzle_tapped(ctx: Context, tap: Tap) -> None:
    await puzzle(ctx, read_choice(tap.argument, Mode) if tap.argument else None)


async def solution_tapped(ctx: Context, tap: Tap) -> None:
    await ctx.part(Puzzles).give_up(await table_here(ctx, tap.table_id), ctx.user_id)
    await open_panel(ctx, tap.table_id)


@once
async def again_tapped(ctx: Context, tap: Tap) -> None:
    """Set a reviewed turn as a puzzle. It comes in a new message, so that the review stays."""
    ctx.reply.answer_separately()
    await ctx.begin()
    hand, turn = map(read_number, tap.argument.partition(" ")[::2])
    played, reviews = await ctx.services.tables.get(tap.table_id), ctx.part(Reviews)
    me = played.player(ctx.user_id)
    if me is None or me.seat is None:
        raise BadCustomId
    before = await reviews.position(played, hand, me.seat, turn)
    if (mistake := await reviews.mistake(me.person_id, played.id, hand, turn)) is None:
        raise BadCustomId
    again = turn_again(before, mistake.played, mistake.better)
    table = await ctx.part(Puzzles).open(here(ctx), await ctx.guest(), again, played.rules.mode)
    await open_panel(ctx, table.id)


async def stats_line(ctx: Context, user_id: int, _mode: Mode) -> str | None:
    mine = await ctx.part(Puzzles).rating_of(user_id)
    return ctx.words("puzzle-stats", rating=str(round(mine.rating))) if mine.tried else None
