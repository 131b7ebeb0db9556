"""One deal, hidden cards and all. A deal and a move give a new deal, or a `Refusal`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from rummy_bot.engine.cards import Card, Cards, plus
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Claim, Draw, Move, Moves
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Result, TurnEnd
from rummy_bot.engine.shuffle import shuffled
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

IDLE_TURNS = 50


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """The hands, table and pile are as the last finished turn or draw left them. What the player
    has done since is only in `draft`, which is how it stays private. There is no repr, so that
    no log can show a deal."""

    match: Match
    seed: bytes
    hands: tuple[Cards, ...]
    stock: Cards  # The top card comes first, as in the pile.
    pile: Cards
    table: Melds
    opened: frozenset[int]
    draft: Turn
    seen_tables: tuple[Melds, ...]  # Each seat's last turn left the table like this.
    reshuffles_left: int
    upcard: Card | None = None  # This card began the pile.
    laid: tuple[int, ...] = ()  # Where melds score, these are each seat's points on the table.
    # Where claims are buys, this counts each seat's buys in this hand.
    bought: tuple[int, ...] = ()
    claimable: bool = False
    claims: frozenset[int] = field(default_factory=frozenset)
    history: tuple[Event, ...] = ()
    turn_number: int = 0
    step_count: int = 0
    idle_turns: int = 0
    passes: int = 0
    result: Result | None = None

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def seat_to_move(self) -> int | None:
        return None if self.result else self.draft.seat

    @property
    def claimants(self) -> tuple[int, ...]:
        """The seats that the top discard is open to, the one that would play soonest first."""
        seats = len(self.hands)
        if not self.claimable:
            return ()
        others = ((self.draft.seat + ahead) % seats for ahead in range(1, seats - 1))
        return tuple(seat for seat in others if not self._is_out_of_buys(seat))

    def play(self, move: Move) -> "Deal":
        """Play one move.

        A claim is made by the seat that it names, and any other move by the seat on turn.
        """
        if self.result:
            raise Refusal(RuleCode.HAND_OVER)
        if isinstance(move, Claim):
            return self._claimed(move.seat)
        deal = replace(self, draft=step(self.draft, move), step_count=self.step_count + 1)
        if isinstance(move, Draw):
            return deal._drawn()
        return deal._turn_ended() if deal.draft.phase is Phase.OVER else deal

    def play_as(self, seat: int, move: Move) -> "Deal":
        if isinstance(move, Claim):
            if move.seat != seat:
                raise Refusal(RuleCode.NO_CLAIM_NOW)
        elif self.seat_to_move not in (seat, None):
            raise Refusal(RuleCode.NOT_YOUR_TURN)
        return self.play(move)

    def view(self, seat: int | None) -> SeatView:
        draft = self.draft if seat is not None and seat == self.seat_to_move else None
        counts = [len(hand) for hand in self.hands]
        if draft:
            counts[draft.seat] = len(draft.hand)
        return SeatView(
            match=self.match,
            seat=seat,
            hand=draft.hand if draft else () if seat is None else self.hands[seat],
            table=draft.table if draft else self.table,
            pile=self.pile[draft.took :] if draft else self.pile,
            stock=len(self.stock),
            counts=tuple(counts),
            opened=self.opened,
            seat_to_move=self.seat_to_move,
            turn_number=self.turn_number,
            history=self.history,
            seen_table=self.seen_tables[self.draft.seat if seat is None else seat],
            reshuffles_left=self.reshuffles_left,
            idle_turns=self.idle_turns,
            passes=self.passes,
            draft=draft,
            step_count=self.step_count if draft else 0,
            may_claim=seat in self.claimants and seat not in self.claims,
            claimed=seat in self.claims,
            result=self.result,
            upcard=self.upcard,
            laid=self._laid_with(draft) if draft else self.laid,
            bought=self.bought,
        )

    def _laid_with(self, draft: Turn) -> tuple[int, ...]:
        if not (self.laid and draft.played):
            return self.laid
        table_points = self.rules.game.table_points
        gain = table_points(draft.table) - table_points(self.table)
        return tuple(points + gain * (seat == draft.seat) for seat, points in enumerate(self.laid))

    def _is_out_of_buys(self, seat: int) -> bool:
        return self.bought[seat : seat + 1] == (self.rules.game.most_buys,)

    def _claimed(self, seat: int) -> "Deal":
        if not self.rules.tapping:
            raise Refusal(RuleCode.NOT_IN_THIS_GAME)
        if self._is_out_of_buys(seat):
            raise Refusal(RuleCode.NO_BUYS_LEFT, most=self.rules.game.most_buys)
        if seat not in self.claimants:
            raise Refusal(RuleCode.NO_CLAIM_NOW)
        if seat in self.claims:
            raise Refusal(RuleCode.ALREADY_CLAIMED)
        return replace(self, claims=self.claims | {seat})

    def _drawn(self) -> "Deal":
        """The deal after a draw.

        A draw can't be undone, so it is public at once, and it settles the claims.
        """
        seat, card, stock, bought = self.draft.seat, self.stock[0], self.stock[1:], self.bought
        hands, pile, events = list(self.hands), self.pile, [Event(seat, EventKind.DRAW)]
        hands[seat] = plus(hands[seat], card)
        claimant = next((other for other in self.claimants if other in self.claims), None)
        if claimant is not None:
            hands[claimant] = plus(hands[claimant], pile[0])
            events.append(Event(claimant, EventKind.BUY if bought else EventKind.CLAIM, pile[:1]))
            pile = pile[1:]
            if bought:
                hands[claimant], stock = plus(hands[claimant], *stock[:1]), stock[1:]
                bought = tuple(buys + (each == claimant) for each, buys in enumerate(bought))
        return replace(
            self,
            hands=tuple(hands),
            stock=stock,
            bought=bought,
            pile=pile,
            draft=replace(self.draft, hand=hands[seat], drawn=card, stock=len(stock)),
            claimable=False,
            claims=frozenset(),
            history=(*self.history, *events),
        )

    def _turn_ended(self) -> "Deal":
        turn, seat, last = self.draft, self.draft.seat, self.draft.events[-1]
        hands, seen_tables = list(self.hands), list(self.seen_tables)
        hands[seat], seen_tables[seat] = turn.hand, turn.table
        thrown = last.cards if last.kind in (EventKind.DISCARD, EventKind.KNOCK) else ()
        passed = last.kind is EventKind.PASS
        deal = replace(
            self,
            hands=tuple(hands),
            pile=thrown + self.pile[turn.took :],
            laid=self._laid_with(turn),
            table=turn.table,
            opened=self.opened | {seat} if turn.laid and not turn.was_opened else self.opened,
            seen_tables=tuple(seen_tables),
            claimable=False,
            claims=frozenset(),
            history=self.history + turn.events,
            turn_number=self.turn_number + 1,
            step_count=0,
            idle_turns=0 if turn.drew or turn.played or passed else self.idle_turns + 1,
            passes=self.passes + 1 if passed else 0,
        )
        if result := deal._result():
            return replace(deal, result=result)
        if deal.reshuffles_left and not deal.stock:
            deal = deal._reshuffled()
        return deal._next_turn()

    def _result(self) -> Result | None:
        end = TurnEnd(
            turn=self.draft,
            hands=self.hands,
            stock=len(self.stock),
            can_reshuffle=bool(self.reshuffles_left and self.pile[1:]),
            passes=self.passes,
            stalled=self.idle_turns >= IDLE_TURNS,
            laid=self.laid,
        )
        return self.rules.game.result(end)

    def _reshuffled(self) -> "Deal":
        cards = self.pile[1:]
        number = self.rules.game.reshuffles - self.reshuffles_left + 1
        return replace(
            self,
            stock=shuffled(cards, self.seed, f"reshuffle {number}"),
            pile=self.pile[:1],
            reshuffles_left=self.reshuffles_left - 1,
            history=(
                *self.history,
                Event(self.draft.seat, EventKind.RESHUFFLE, tuple(sorted(cards))),
            ),
        )

    def _next_turn(self) -> "Deal":
        seat = (self.draft.seat + 1) % len(self.hands)
        hand, stock = self.hands[seat], len(self.stock)
        draft = usual_turn(
            self.match, seat, hand, self.table, self.pile, stock, self.opened, self.upcard
        )
        draft = self.rules.game.begin_turn(draft, first=False, passes=self.passes)
        return replace(self, draft=draft, claimable=self.rules.game.allows_claims(self.match))


def usual_turn(
    match: Match,
    seat: int,
    hand: Cards,
    table: Melds,
    pile: Cards,
    stock: int,
    opened: frozenset[int],
    upcard: Card | None = None,
) -> Turn:
    """A turn that begins with a draw or a take. The mode's `begin_turn` may change that."""
    return Turn(
        rules=match.rules,
        seat=seat,
        phase=Phase.DRAW,
        hand=hand,
        table=table,
        top=pile[0] if pile else None,
        stock=stock,
        was_opened=seat in opened,
        others_opened=bool(opened - {seat}),
        old_melds=len(table),
        buried=pile[1 : match.rules.game.pile_reach],
        upcard=upcard,
        hands_scored=match.hands_scored,
    )


def play_out(deal: Deal, choose: Callable[[SeatView], Iterable[Move]]) -> tuple[Deal, Moves]:
    """Finish the current turn with a player who is shown only the seat's view, and who is asked
    again after a draw."""
    made: list[Move] = []
    number = deal.turn_number
    while deal.seat_to_move is not None and deal.turn_number == number:
        seat = deal.seat_to_move
        for move in choose(deal.view(seat)):
            deal = deal.play_as(seat, move)
            made.append(move)
    return deal, tuple(made)
