"""The Review button, and the pages of a review."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_number
from cogs.review.screens import review as screens
from cogs.review.screens.replay import Place
from cogs.tables.screens.phrases import spelt
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.review.replay import frame_of
from rummy_bot.review.service import Review, Reviews
from rummy_bot.tables.player.table_view import TableView, table_view


async def review_tapped(ctx: Context, tap: Tap) -> None:
    """Open a review in a new message, so that the panel or the list that was tapped stays."""
    ctx.reply.answer_separately()
    await ctx.begin()
    await _show(ctx, tap.table_id, read_number(tap.argument) if tap.argument else None)


async def page_tapped(ctx: Context, tap: Tap) -> None:
    await _show(ctx, tap.table_id, read_number((tap.argument or ctx.value).partition(" ")[0]))


async def turn_tapped(ctx: Context, tap: Tap) -> None:
    hand, _, place = tap.argument.partition(" ")
    await _show(ctx, tap.table_id, read_number(hand), Place.read(place))


async def stats_line(ctx: Context, user_id: int, mode: Mode) -> str | None:
    """The accuracy for a stats page. Reviews are private, so only the reader's own is shown."""
    if user_id != ctx.user_id or ctx.person.id is None:
        return None
    return screens.stats_line(ctx.words, await ctx.part(Reviews).accuracies(ctx.person.id, mode))


def reading_words(ctx: Context) -> Words:
    return spelt(ctx.words) if ctx.person.settings.cards_as_words else ctx.words


async def _show(ctx: Context, table_id: int, hand: int | None, place: Place | None = None) -> None:
    table, words = await ctx.services.tables.get(table_id), reading_words(ctx)
    seen = table_view(ctx.services.access.as_shown(table))

    async def working(first_look: Review, ahead: int) -> None:
        await ctx.reply.show(screens.first_look(words, _outline(seen, first_look), ahead))

    review = await ctx.part(Reviews).of(table, ctx.user_id, hand, working)
    outline = _outline(seen, review)
    if place is None:
        await ctx.reply.show(screens.overview(words, outline))
        return
    if place.step >= len(review.turns):
        raise BadCustomId
    turn = review.turns[place.step]
    frame = frame_of(turn, review.seat, review.judgement.mistake_in(turn.number))
    await ctx.reply.show(screens.turn_page(words, ctx.look, outline, frame, place))


def _outline(table: TableView, review: Review) -> screens.Outline:
    slips = tuple(
        step
        for step, turn in enumerate(review.turns)
        if turn.seat == review.seat and review.judgement.mistake_in(turn.number)
    )
    steps = len(review.turns)
    return screens.Outline(table, review.hand, review.hands, review.judgement, steps, slips)
