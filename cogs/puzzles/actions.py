"""`/rummy puzzle`, and the buttons that lead to a puzzle or give one up."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice
from cogs.tables.actions.panel import open_panel, table_here
from cogs.tables.actions.places import here
from rummy_bot.engine.rules import Mode
from rummy_bot.puzzles.service import Puzzles


async def puzzle(ctx: Context, mode: Mode | None = None) -> None:
    table = await ctx.part(Puzzles).next(here(ctx), await ctx.guest(), mode)
    await open_panel(ctx, table.id)


async def puzzle_tapped(ctx: Context, tap: Tap) -> None:
    await puzzle(ctx, read_choice(tap.argument, Mode) if tap.argument else None)


async def solution_tapped(ctx: Context, tap: Tap) -> None:
    await ctx.part(Puzzles).give_up(await table_here(ctx, tap.table_id), ctx.user_id)
    await open_panel(ctx, tap.table_id)


async def stats_line(ctx: Context, user_id: int, _mode: Mode) -> str | None:
    mine = await ctx.part(Puzzles).rating_of(user_id)
    return ctx.words("puzzle-stats", rating=str(round(mine.rating))) if mine.tried else None
