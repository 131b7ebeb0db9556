"""One tap on a panel, and how it plays moves."""

from dataclasses import dataclass

from cogs.framework import wording
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.tables.panel.state import PanelState, Stop
from cogs.tables.screens import phrases
from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.players import advise, advise_between_people
from rummy_bot.engine.cards import Cards, without
from rummy_bot.engine.modes import tried
from rummy_bot.engine.moves import Discard, Draw, Knock, Move, Moves, Undo
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.changes import seats
from rummy_bot.tables.player.hand_layout import HandLayout, layout_of, order_without, picks_of
from rummy_bot.tables.player.offers import Offers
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
    def words(self) -> Words:
        words = self.ctx.words
        return phrases.spelt(words) if self.ctx.person.settings.cards_as_words else words

    @property
    def layout(self) -> HandLayout:
        return self.state.layout(self.seen, self.ctx.person.settings)

    @property
    def offers(self) -> Offers:
        return self.state.offers(self.seen, self.state.cards)

    @property
    def argument(self) -> str:
        """The button's argument, or the value chosen from a menu."""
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

    def require_help(self) -> None:
        if self.seen.options.no_help:
            raise Refusal(TableCode.NO_HELP)

    def require_no_tray(self) -> None:
        if self.state.bench:
            raise Refusal(TableCode.TRAY_NOT_EMPTY)

    async def play(self, *moves: Move, bench: Workbench | None = None) -> None:
        """Make the moves as one step for Undo, which leads back to `bench` if there is one."""
        state, ctx, turn = self.state, self.ctx, self.view.draft
        if not bench:
            self.require_no_tray()
        steps, order = len(turn.steps) if turn else 0, self._own_order()
        end = tried(turn, moves) if turn else None
        back = state.stops.get(len(end.steps)) if end and len(end.steps) < steps else None
        left = order
        if back and back.order:
            left = back.order
        elif turn and end:
            left = order_without(order, without(turn.hand, end.hand), state.selected)
        table = await ctx.services.tables.change(
            self.seen.id, seats.move_and_order_hand, ctx.user_id, moves, self.seen.stamp, left
        )
        if not {Undo(), Draw()} & set(moves):
            state.stops = {n: stop for n, stop in state.stops.items() if n < steps}
            state.stops[steps] = Stop(order, bench)
        state.select([])
        self.seen = table_view(table, ctx.user_id)
        self.view = self.seen.view or self.view
        state.follow(self.seen)
        state.bench = back.bench if back else None
        if state.guided and self.view.draft and not state.bench:
            await self.suggest()
        if turn and not self.view.draft and self.seen.controls.slow:
            other = await ctx.services.directory.next_waiting(ctx.user_id, self.seen.id)
            state.next_game = wording.address(other.server_id, other.channel_id) if other else ""

    async def suggest(self) -> None:
        """Show the next step with its cards selected, and so on until the turn ends."""
        state, advice = self.state, await self.advice()
        if state.stamp != self.seen.stamp:
            return
        cards = _cards_for(self.turn, advice.moves)
        picks = picks_of(cards)
        if isinstance(advice.moves[0], Discard | Knock):
            # If the hand holds the card twice, the second copy is the one outside the melds.
            picks = [(card, self.turn.hand.count(card) - 1) for card in cards]
        state.selected, state.advice, state.guided = picks, advice, True

    async def advice(self) -> Advice:
        if self.seen.lesson and self.seen.lesson.move:
            return Advice((self.seen.lesson.move,), AdviceReason.LOOSE)
        if self.view.draft is None:
            raise Refusal(RuleCode.NOT_YOUR_TURN)
        company = sum(seat.held for seat in self.seen.seats) > 1
        adviser = advise_between_people if company else advise
        return await self.ctx.services.workers.run(adviser, self.view)

    def _own_order(self) -> Cards:
        """The player's own order of the cards that they hold now, if they have made one."""
        settings, stored = self.ctx.person.settings, self.seen.hand_order
        if not stored:
            return ()
        if settings.own_order and not self.state.bench:
            return self.layout.cards
        return layout_of(self.view.hand, self.view.rules, settings.sort, stored).cards


def _cards_for(turn: Turn, moves: Moves) -> Cards:
    """The cards of the hand that these moves use."""
    end = tried(turn, moves)
    return without(turn.hand, end.hand) if end and Undo() not in moves else ()
