"""What each of the panel's buttons does."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cogs.context import Context
from cogs.panel.controls import button_for
from cogs.panel.state import Page, PanelState, Question, read_pick
from cogs.screens import phrases
from cogs.transport.components import MENU_OPTIONS
from cogs.transport.custom_ids import Action, BadCustomId, Tap, read_choice, read_number
from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.players import advise, wants_claim
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Melds, extensions
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.moves import (
    Discard,
    Knock,
    Lay,
    LayOff,
    Move,
    Moves,
    Regroup,
    Swap,
    Undo,
)
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Malformed, Refusal, RuleCode
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.changes import play, seats
from rummy_bot.tables.player import selection
from rummy_bot.tables.player.hand_layout import HandLayout, moved, next_sort, picks_of
from rummy_bot.tables.player.selection import Workbench
from rummy_bot.tables.player.table_view import TableView, table_view


@dataclass(slots=True)
class PanelTap:
    """One tap on a panel, by a seated player in a running game."""

    ctx: Context
    parsed: Tap
    state: PanelState
    seen: TableView
    view: SeatView

    @property
    def layout(self) -> HandLayout:
        return self.state.layout(self.seen, self.ctx.person.settings.sort)

    @property
    def argument(self) -> str:
        """Of the button, or the value chosen from a menu."""
        return self.ctx.value if self.parsed.argument.startswith("#") else self.parsed.argument

    @property
    def turn(self) -> Turn:
        if self.view.draft is None:
            raise Refusal(RuleCode.HAND_OVER if self.view.result else RuleCode.NOT_YOUR_TURN)
        return self.view.draft

    @property
    def bench(self) -> Workbench:
        if self.state.bench is None:
            raise Refusal(TableCode.STALE)
        return self.state.bench

    async def play(self, *moves: Move) -> None:
        if self.state.bench:
            raise Refusal(TableCode.TRAY_NOT_EMPTY)
        ctx, stamp = self.ctx, self.seen.stamp
        table = await ctx.services.tables.change(
            self.seen.id, play.make_moves, ctx.user_id, moves, stamp
        )
        self.state.select([])
        self.seen = table_view(table, ctx.user_id)
        self.view = self.seen.view or self.view
        self.state.follow(self.seen)


def _move(text: str) -> Move:
    try:
        return read_move(text)
    except Malformed:
        raise BadCustomId from None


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
    if page is Page.PLACE and not tap.state.selected:
        raise Refusal(TableCode.SELECT_CARDS)
    if page is Page.LIFT:
        # The table as it stands is a regrouping too, so the engine says whether any is allowed.
        step(tap.turn, selection.regrouping(tap.turn.table))
    tap.state.page = page


async def _explain(tap: PanelTap) -> None:
    tap.state.notice = tap.ctx.words("panel-deadwood-about")


async def _play(tap: PanelTap) -> None:
    move = _move(tap.argument)
    if tap.state.bench and move == Undo():
        return await _tray_reset(tap)
    await tap.play(move)


async def _meld(tap: PanelTap) -> None:
    moves = await selection.melding(tap.ctx.services.workers, tap.turn, tap.state.cards)
    await tap.play(*moves)
    if isinstance(moves[0], Regroup):
        tap.state.notice = tap.ctx.words("panel-rearranged")


async def _lay_off(tap: PanelTap) -> None:
    turn, cards = tap.turn, tap.state.cards
    if len(cards) > 1:
        return await tap.play(*selection.all_laid_off(turn, cards))
    places = selection.layoffs(turn, selection.one_of(cards))
    if len(places) == 1:
        return await tap.play(*places)
    _ask_where(tap, turn.table, places)


def _ask_where(tap: PanelTap, table: Melds, places: list[LayOff]) -> None:
    words = tap.ctx.words

    def label(move: LayOff) -> str:
        longer = extensions(table[move.meld], move.card, tap.view.rules)[move.low]
        return f"{move.meld + 1}: {phrases.meld_text(words, longer)}"

    text = words("ask-lay-off", card=words.card(places[0].card))
    tap.state.question = Question(text, tuple((label(move), move) for move in places))


async def _swap(tap: PanelTap) -> None:
    turn, words = tap.turn, tap.ctx.words
    places = selection.swaps(turn, selection.one_of(tap.state.cards))
    if len(places) == 1:
        return await tap.play(*places)
    answers = ((f"{m.meld + 1}: {phrases.meld_text(words, turn.table[m.meld])}", m) for m in places)
    tap.state.question = Question(words("ask-swap"), tuple(answers))


def _named_card(tap: PanelTap) -> Card:
    """The selected card, unless the button was showing another."""
    if tap.parsed.argument and (read_pick(tap.parsed.argument + "0")[0],) != tap.state.cards:
        raise Refusal(TableCode.STALE)
    return selection.one_of(tap.state.cards)


async def _discard(tap: PanelTap) -> None:
    turn, words = tap.turn, tap.ctx.words
    move = Discard(_named_card(tap))
    goes_out = not step(turn, move).hand
    if not selection.passes_up_gin(turn, move) and (move.card != JOKER or goes_out):
        return await tap.play(move)
    text = words("ask-joker" if move.card == JOKER else "ask-gin")
    tap.state.question = Question(
        text, ((words("button-anyway", card=words.card(move.card)), move),)
    )


async def _knock(tap: PanelTap) -> None:
    turn, chosen = tap.turn, tap.parsed.argument or tap.state.cards
    move, words = Knock(_named_card(tap) if chosen else best_discard(turn)[0]), tap.ctx.words
    if not selection.passes_up_gin(turn, move):
        return await tap.play(move)
    anyway = words("button-knock-anyway", card=words.card(move.card))
    tap.state.question = Question(words("ask-knock"), ((anyway, move),))


async def _reread(tap: PanelTap) -> None:
    number, _, move = tap.ctx.value.partition(" ")
    if read_number(number) >= len(tap.turn.steps):
        raise BadCustomId
    await tap.play(*selection.redone(tap.turn, read_number(number), _move(move)))


async def _advice(tap: PanelTap) -> None:
    # After a restart it is worked out again: the same view always gives the same advice.
    moves = (tap.state.advice or await _advised(tap)).moves
    if button_for(moves) != tap.parsed.argument:
        raise Refusal(TableCode.STALE)
    await tap.play(*moves)


async def _advised(tap: PanelTap) -> Advice:
    if tap.seen.lesson and tap.seen.lesson.move:
        return Advice((tap.seen.lesson.move,), AdviceReason.LOOSE)
    if tap.view.draft is None:
        raise Refusal(RuleCode.NOT_YOUR_TURN)
    return await tap.ctx.services.workers.run(advise, tap.view)


async def suggest(tap: PanelTap) -> None:
    words, view, state = tap.ctx.words, tap.view, tap.state
    if state.bench:
        raise Refusal(TableCode.TRAY_NOT_EMPTY)
    if view.may_claim:
        wanted = await tap.ctx.services.workers.run(wants_claim, view, Level.NORMAL)
        key = "suggest-claim" if wanted else "suggest-no-claim"
        state.notice = words(key, card=words.card(view.pile[0]))
        return
    advice = await _advised(tap)
    state.selected, state.advice = picks_of(_cards_for(tap.turn, advice.moves)), advice
    if tap.seen.lesson:
        return
    card = words.card(advice.card) if advice.card else ""
    what = words.listing(_described(tap, move) for move in advice.moves)
    state.notice = words(
        "suggest",
        what=what[:1].upper() + what[1:],
        why=words(f"because-{phrases.key(advice.reason)}", card=card, points=advice.points),
        button=words(f"button-{button_for(advice.moves)}"),
    )


def _cards_for(turn: Turn, moves: Moves) -> Cards:
    """The cards of the hand that these moves use."""
    after = turn
    for move in moves:
        after = step(after, move)
    return without(turn.hand, after.hand) if Undo() not in moves else ()


def _described(tap: PanelTap, move: Move) -> str:
    words, name = tap.ctx.words, button_for((move,))
    match move:
        case Lay(cards):
            return words("suggest-meld", cards=words.cards(cards))
        case Regroup():
            return words("suggest-regroup")
        case LayOff(card, meld) | Swap(card, meld):
            return words(f"suggest-{name}", card=words.card(card), meld=meld + 1)
        case Discard(card) | Knock(card):
            return words(f"suggest-{name}", card=words.card(card))
    return words(f"suggest-{name}", card=words.cards(tap.view.pile[:1]))


async def sort(tap: PanelTap) -> None:
    ctx = tap.ctx
    order = ctx.person.settings.sort
    if tap.seen.hand_order:
        await ctx.services.tables.change(tap.seen.id, seats.order_hand, ctx.user_id, ())
    else:
        order = next_sort(order, tap.view.rules)
        ctx.person = await ctx.services.profiles.change_settings(ctx.user_id, sort=order)
    tap.state.notice = ctx.words("panel-sorted", order=ctx.words(f"sort-{order}"))


async def _place(tap: PanelTap) -> None:
    layout, ctx = tap.layout, tap.ctx
    if not tap.state.selected:
        raise Refusal(TableCode.SELECT_CARDS)
    after = read_pick(tap.argument) if tap.argument else None
    if after and after not in layout.picks:
        raise Refusal(TableCode.STALE)
    order = moved(layout, tap.state.selected, after)
    await ctx.services.tables.change(tap.seen.id, seats.order_hand, ctx.user_id, order)
    tap.state.select([])


async def _lift(tap: PanelTap) -> None:
    step(tap.turn, selection.regrouping(tap.turn.table))
    bench = tap.state.bench or Workbench(tap.turn, tap.turn.table)
    values = {f"{n} {meld.cards}": n for n, meld in enumerate(bench.melds)}
    if not set(tap.ctx.values) <= set(values):
        raise Refusal(TableCode.STALE)
    if tap.ctx.values:
        tap.state.bench = bench.lifted({values[value] for value in tap.ctx.values})
        tap.state.select([])


async def _tray_meld(tap: PanelTap) -> None:
    bench = tap.bench
    melds = await selection.split(tap.ctx.services.workers, tap.state.cards, tap.view.rules)
    await _work_on(tap, bench.laid(melds))


async def _tray_lay_off(tap: PanelTap) -> None:
    bench = tap.bench
    if tap.argument:
        if not isinstance(move := _move(tap.argument), LayOff):
            raise BadCustomId
        return await _work_on(tap, bench.laid_off(move))
    card = selection.one_of(tap.state.cards)
    if not (places := selection.fits(bench.melds, card, tap.view.rules)):
        raise Refusal(TableCode.FITS_NOWHERE, card=card)
    if len(places) == 1:
        return await _work_on(tap, bench.laid_off(places[0]))
    _ask_where(tap, bench.melds, places)


async def _work_on(tap: PanelTap, bench: Workbench) -> None:
    tap.state.bench = bench if bench.tray else None
    tap.state.select([])
    if not bench.tray:
        await tap.play(selection.regrouping(bench.melds))


async def _tray_reset(tap: PanelTap) -> None:
    tap.state.bench = None
    tap.state.select([])


Handler = Callable[[PanelTap], Awaitable[None]]

LIGHT: dict[Action, Handler] = {
    Action.CARD: _card,
    Action.CARDS: _cards,
    Action.CLEAR: clear,
    Action.PAGE: _page,
    Action.EXPLAIN: _explain,
}
"""These wait for nothing, so the updated panel can be the acknowledgement."""

STAMPED: dict[Action, Handler] = {
    Action.PLAY: _play,
    Action.MELD: _meld,
    Action.LAY_OFF: _lay_off,
    Action.SWAP: _swap,
    Action.DISCARD: _discard,
    Action.KNOCK: _knock,
    Action.ADVICE: _advice,
    Action.REREAD: _reread,
    Action.LIFT: _lift,
    Action.TRAY_MELD: _tray_meld,
    Action.TRAY_LAY_OFF: _tray_lay_off,
}
"""These are carried out only at the point of the game at which they were shown."""

HANDLERS = {
    **LIGHT,
    **STAMPED,
    Action.SUGGEST: suggest,
    Action.SORT: sort,
    Action.PLACE: _place,
    Action.TRAY_RESET: _tray_reset,
}
