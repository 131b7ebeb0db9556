"""What each of the panel's buttons does. Those that make moves are in `panel_moves`."""

from collections.abc import Awaitable, Callable

from cogs.framework import slots
from cogs.framework.components import MENU_OPTIONS
from cogs.framework.custom_ids import read_choice, read_number
from cogs.tables.actions import panel_moves
from cogs.tables.actions.panel_tap import PanelTap
from cogs.tables.ids import Action
from cogs.tables.panel.state import Page, read_pick
from cogs.tables.screens.modes.common import claim_button
from rummy_bot.computer.players import wants_claim
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import step
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.model.profiles import Sort
from rummy_bot.tables.changes import seats
from rummy_bot.tables.player import selection
from rummy_bot.tables.player.hand_layout import Pick, moved_to, next_sort

Handler = Callable[[PanelTap], Awaitable[None]]


async def _card(tap: PanelTap) -> None:
    sign, pick = tap.parsed.argument[:1], read_pick(tap.parsed.argument[1:])
    if pick not in tap.layout.picks:
        raise Refusal(TableCode.STALE)
    others = [each for each in tap.state.selected if each != pick]
    tap.state.select([*others, pick] if read_choice(sign, "+-") == "+" else others)


async def _cards(tap: PanelTap) -> None:
    start = read_number(tap.parsed.argument[1:]) * MENU_OPTIONS
    listed = tap.layout.picks[start : start + MENU_OPTIONS]
    chosen = list(dict.fromkeys(map(read_pick, tap.ctx.values)))
    if not set(chosen) <= set(listed):
        raise Refusal(TableCode.STALE)
    tap.state.select([pick for pick in tap.state.selected if pick not in listed] + chosen)


async def clear(tap: PanelTap) -> None:
    tap.state.select([])


async def _page(tap: PanelTap) -> None:
    page = read_choice(tap.parsed.argument, Page)
    if page is Page.PLACE:
        tap.require_no_tray()
        tap.state.select([pick for pick in tap.state.selected if _is_movable(tap, pick)])
    if page is Page.PILE:
        tap.require_help()
    if page is Page.LIFT:
        # The table as it stands is a regrouping too, so the engine says whether any is allowed.
        step(tap.turn, selection.regrouping(tap.turn.table))
    tap.state.page = page


async def _explain(tap: PanelTap) -> None:
    tap.state.notice = tap.words("panel-deadwood-about", limit=tap.view.knock_limit)


async def suggest(tap: PanelTap) -> None:
    tap.require_help()
    tap.require_no_tray()
    for noting in slots.SUGGESTING(tap.ctx, tap.seen):
        await noting
    if not tap.view.may_claim:
        return await tap.suggest()
    wanted = await tap.ctx.services.workers.run(wants_claim, tap.view, Level.NORMAL)
    key = f"suggest-{claim_button(tap.view)}" if wanted else "suggest-no-claim"
    tap.state.notice = tap.words(key, card=tap.words.card(tap.view.pile[0]))


async def sort(tap: PanelTap) -> None:
    """Go to the next sort order.

    The player's own, if they have made one, follows the last of the others.
    """
    ctx, settings, has_own = tap.ctx, tap.ctx.person.settings, bool(tap.seen.hand_order)
    if has_own and settings.own_order:
        order, own = settings.sort, False
    else:
        order = next_sort(settings.sort, tap.view.rules)
        # Without an order of its own here, the choice that another table's hand follows stays.
        own = order is Sort.MELDS if has_own else settings.own_order
    ctx.person = await ctx.services.profiles.change_settings(ctx.user_id, sort=order, own_order=own)
    name = "own" if own and has_own else order
    tap.state.notice = ctx.words("panel-sorted", order=ctx.words(f"sort-{name}"))


def _is_movable(tap: PanelTap, pick: Pick) -> bool:
    """Whether the player may move this card in their hand. In Gin the melds arrange themselves."""
    return tap.view.rules.lays_melds or pick[0] in tap.layout.loose


async def _arrange(tap: PanelTap) -> None:
    tap.require_no_tray()
    state, pick = tap.state, read_pick(tap.argument)
    if pick not in tap.layout.picks or not _is_movable(tap, pick):
        raise Refusal(TableCode.STALE)
    state.page = Page.PLACE
    if not state.selected or pick in state.selected:
        return state.select([] if state.selected else [pick])
    await _reorder(tap, moved_to(tap.layout, state.selected, pick))


async def _reorder(tap: PanelTap, order: Cards) -> None:
    ctx = tap.ctx
    await ctx.services.tables.change(tap.seen.id, seats.order_hand, ctx.user_id, order)
    if not ctx.person.settings.own_order:
        ctx.person = await ctx.services.profiles.change_settings(ctx.user_id, own_order=True)
    tap.state.select([])
    tap.state.stops = {n: stop._replace(order=()) for n, stop in tap.state.stops.items()}


def _forgiving(handler: Handler) -> Handler:
    """Wrap a handler so that a wrong tap in a lesson clears the selection, and the step starts
    afresh.
    """

    async def handle(tap: PanelTap) -> None:
        try:
            await handler(tap)
        except Refusal:
            if tap.seen.lesson:
                tap.state.select([])
            raise

    return handle


STAMPED: dict[Action, Handler] = {
    Action.PLAY: panel_moves.play,
    Action.UNDO: panel_moves.undo,
    Action.MELD: panel_moves.meld,
    Action.LAY_OFF: panel_moves.lay_off,
    Action.SWAP: panel_moves.swap,
    Action.DISCARD: panel_moves.discard,
    Action.KNOCK: panel_moves.knock,
    Action.ADVICE: panel_moves.advised,
    Action.REREAD: panel_moves.reread,
    Action.LIFT: panel_moves.lift,
    Action.TRAY_MELD: panel_moves.tray_meld,
    Action.TRAY_LAY_OFF: panel_moves.tray_lay_off,
}
"""These are carried out only at the point of the game at which they were shown."""

HANDLERS: dict[Action, Handler] = {
    **{action: _forgiving(handler) for action, handler in STAMPED.items()},
    Action.CARD: _card,
    Action.CARDS: _cards,
    Action.CLEAR: clear,
    Action.PAGE: _page,
    Action.EXPLAIN: _explain,
    Action.SUGGEST: suggest,
    Action.SORT: sort,
    Action.ARRANGE: _arrange,
    Action.TRAY_RESET: panel_moves.tray_reset,
}
