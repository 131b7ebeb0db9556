"""The Review button, and the pages of a review."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_number
from cogs.review import screens
from cogs.tables.screens.phrases import spelt
from rummy_bot.review.service import Reviews
from rummy_bot.tables.player.table_view import table_view


async def review_tapped(ctx: Context, tap: Tap) -> None:
    """A review is a new message, so that the panel or the list that was tapped stays."""
    ctx.reply.answer_separately()
    await ctx.begin()
    await _show(ctx, tap.table_id, read_number(tap.argument) if tap.argument else None, 0)


async def page_tapped(ctx: Context, tap: Tap) -> None:
    hand, _, shown = (tap.argument or f"{ctx.value} 0").partition(" ")
    await _show(ctx, tap.table_id, read_number(hand), read_number(shown))


async def _show(ctx: Context, table_id: int, hand: int | None, shown: int) -> None:
    async def working(number: int, ahead: int) -> None:
        await ctx.reply.show(screens.working(ctx.words, table_id, number, ahead))

    table = await ctx.services.tables.get(table_id)
    review = await ctx.part(Reviews).of(table, ctx.user_id, hand, working)
    shown = shown if shown < len(review.mistakes) else 0
    seen = table_view(table)
    words = spelt(ctx.words) if ctx.person.settings.cards_as_words else ctx.words
    await ctx.reply.show(
        screens.page(words, ctx.look, seen, review.hand, review.hands, review.mistakes, shown)
    )
