"""The buttons of a night that has been announced, for its players and its organiser."""

from collections.abc import Awaitable, Callable

from cogs.framework import permissions
from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice, read_number
from cogs.framework.wording import person
from cogs.nights import history
from cogs.nights.screens import pages
from cogs.nights.screens.common import Step
from cogs.nights.screens.pages import CONFIRMED
from cogs.tables.actions.panel import table_here, vacate_panel
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.table import Table
from rummy_bot.nights import course, entries, planning
from rummy_bot.nights.model import Entrant, Night, NightCode, Presence, Stage
from rummy_bot.nights.planning import require_open
from rummy_bot.nights.service import NightService
from rummy_bot.tables.changes import seats

Handler = Callable[[Context, Night, str], Awaitable[None]]


async def night_here(ctx: Context, tap: Tap) -> Night:
    night = await ctx.part(NightService).get(tap.table_id)
    if night.server_id != ctx.server_id:
        raise Refusal(NightCode.NO_NIGHT)
    return night


def may_run(ctx: Context, night: Night) -> bool:
    """Whether this person may run the night.

    Those who manage events can step in for its organiser.
    """
    is_organiser = night.organiser is not None and night.organiser.user_id == ctx.user_id
    here = night.channel_id == ctx.channel_id
    return is_organiser or (here and permissions.manages_events(ctx.interaction.permissions))


async def night_tapped(ctx: Context, tap: Tap) -> None:
    word, _, rest = tap.argument.partition(" ")
    step, night = read_choice(word, Step), await night_here(ctx, tap)
    if night.stage is Stage.DRAFT:
        raise Refusal(NightCode.NO_NIGHT)
    if step in _ORGANISERS and not may_run(ctx, night):
        raise Refusal(NightCode.NOT_ORGANISER)
    await (_PLAYERS | _ORGANISERS)[step](ctx, night, rest)


async def standings_tapped(ctx: Context, tap: Tap) -> None:
    """Show the standings from a table's result. The button names the table, not its night."""
    table = await table_here(ctx, tap.table_id)
    night = await ctx.part(NightService).of_table(table)
    vacate_panel(ctx)
    await history.standings(ctx, night, "")


async def _join(ctx: Context, night: Night, _rest: str) -> None:
    guest = await ctx.guest()
    night = await ctx.part(NightService).change(night.id, entries.join, guest)
    await _table(ctx, night, "")


async def _table(ctx: Context, night: Night, _rest: str) -> None:
    table = await _table_in_play(ctx, night)
    player = table.player(ctx.user_id) if table else None
    role = player.role if player else None
    await ctx.reply.show(pages.whereabouts(ctx.words, night, _me(ctx, night), role))


async def _table_in_play(ctx: Context, night: Night) -> Table | None:
    sitting = night.sitting_of(_me(ctx, night))
    table = await ctx.services.directory.find(sitting.table_id) if sitting else None
    return table if table and table.status.is_open else None


async def _leave(ctx: Context, night: Night, rest: str) -> None:
    table = await _table_in_play(ctx, night)
    playing = table and any(player.user_id == ctx.user_id for player in table.seated)
    if playing and rest != CONFIRMED:
        return await ctx.reply.show(pages.confirm_leaving(ctx.words, night))
    night = await ctx.part(NightService).change(night.id, entries.leave, ctx.user_id)
    if table:
        await ctx.services.tables.change(table.id, seats.unseat, ctx.user_id)
    kept = night.entrant(ctx.user_id) is not None
    await ctx.reply.show(screen(ctx.words("night-you-left" if kept else "night-you-withdrew")))


async def _details(ctx: Context, night: Night, rest: str) -> None:
    await ctx.reply.show(pages.details(ctx.words, night, read_number(rest or "0")))


def _me(ctx: Context, night: Night) -> Entrant:
    require_open(night)
    if (entrant := night.entrant(ctx.user_id)) is None:
        raise Refusal(NightCode.NOT_IN_NIGHT)
    if entrant.presence is Presence.REMOVED:
        raise Refusal(NightCode.REMOVED_FROM_NIGHT)
    return entrant


async def _organise(ctx: Context, night: Night, note: str = "") -> None:
    shown = await ctx.part(NightService).as_shown(night)
    await ctx.reply.show(pages.organise(ctx.words, shown, note))


async def _open_page(ctx: Context, night: Night, _rest: str) -> None:
    await _organise(ctx, night)


async def _next(ctx: Context, night: Night, rest: str) -> None:
    typed, _, sure = rest.partition(" ")
    number = read_number(typed)
    if night.round and number == len(night.rounds) and sure != CONFIRMED:
        return await ctx.reply.show(pages.confirm_next(ctx.words, night))
    note = ctx.words("night-stopping") if night.round else ""
    await _organise(
        ctx, await ctx.part(NightService).change(night.id, course.start_next, number), note
    )


async def _last_hand(ctx: Context, night: Night, rest: str) -> None:
    night = await ctx.part(NightService).change(night.id, course.call_last_hand, read_number(rest))
    await _organise(ctx, night)


async def _remove(ctx: Context, night: Night, _rest: str) -> None:
    user_id = read_number(ctx.value)
    night = await ctx.part(NightService).change(night.id, entries.remove, user_id)
    await _organise(ctx, night, ctx.words("night-removed", name=_name_of(ctx, night, user_id)))


async def _readmit(ctx: Context, night: Night, _rest: str) -> None:
    person_id = read_number(ctx.value)
    name = next((each.name for each in night.entrants if each.person_id == person_id), "")
    night = await ctx.part(NightService).change(night.id, entries.readmit, person_id)
    await _organise(ctx, night, ctx.words("night-readmitted", name=person(ctx.words, name)))


def _name_of(ctx: Context, night: Night, user_id: int) -> str:
    entrant = night.entrant(user_id)
    return person(ctx.words, entrant.name if entrant else "")


async def _retry(ctx: Context, night: Night, _rest: str) -> None:
    await _organise(ctx, await ctx.part(NightService).change(night.id, course.try_again))


async def _end(ctx: Context, night: Night, rest: str) -> None:
    if night.stage.is_open and rest != CONFIRMED:
        return await ctx.reply.show(pages.confirm_end(ctx.words, night))
    ending = course.call_off if night.stage is Stage.SIGN_UP else course.end
    await _organise(ctx, await ctx.part(NightService).change(night.id, ending))


async def _skip(ctx: Context, night: Night, rest: str) -> None:
    start, _, sure = rest.partition(" ")
    nights = ctx.part(NightService)
    if sure != CONFIRMED:
        skipped = planning.skip(night, nights.moment(), read_number(start))
        return await ctx.reply.show(pages.confirm_skip(ctx.words, night, skipped))
    await _organise(ctx, await nights.change(night.id, planning.skip, read_number(start)))


_PLAYERS: dict[Step, Handler] = {
    Step.JOIN: _join,
    Step.LEAVE: _leave,
    Step.TABLE: _table,
    Step.DETAILS: _details,
    Step.STANDINGS: history.standings,
    Step.LEAGUE: history.league_table,
    Step.DOWNLOAD: history.download,
}
_ORGANISERS: dict[Step, Handler] = {
    Step.ORGANISE: _open_page,
    Step.NEXT: _next,
    Step.LAST_HAND: _last_hand,
    Step.REMOVE: _remove,
    Step.READMIT: _readmit,
    Step.RETRY: _retry,
    Step.SKIP: _skip,
    Step.END: _end,
}
