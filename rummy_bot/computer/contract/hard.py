"""Hard: weighs every way to the contract by the cards that are still to be had, keeps what it
could lay off later, and doesn't discard what the next player can use."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, reduce
from math import comb
from operator import and_

from rummy_bot.computer.contract import normal
from rummy_bot.computer.contract.melds import parts_made
from rummy_bot.computer.contract.normal import brings_nearer, contract_of
from rummy_bot.computer.contract.plans import Part, plans
from rummy_bot.computer.contract.plays import Play, fits
from rummy_bot.computer.masks import each_card
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.events import known_cards
from rummy_bot.engine.melds import cards_in, extensions
from rummy_bot.engine.modes import allows
from rummy_bot.engine.modes.contract import SET_SIZE, least_cards
from rummy_bot.engine.moves import Discard, LayOff, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_MOST_PLANS = 400


@dataclass(frozen=True, slots=True)
class HardStyle:
    """A discard's costs are in one unit, in which giving up every way to the contract costs 1."""

    swaps: bool = True
    arrival: float = 0.15  # This is the chance that one particular unseen card comes in time.
    per_point: float = 0.003  # Keeping a card costs this much for each of its points.
    per_point_late: float = 0.01  # The same, once another player has opened.
    layoff: float = 0.15  # A card that could be laid off after opening is worth this much.
    gift: float = 0.2  # It is worth this much more if the next player could lay it off at once.
    near: float = 0.1  # A card that is one link away from the end of a run is worth this much.
    collected: float = 0.03  # This is the cost for each related card that the next player took.
    buys_below: int = 99
    hides_until: int = 3  # The contract stays in the hand until a rival has fewer cards to shed.
    holds_joker_until: int = 2  # The same, for a joker that could bridge a gap in a run.

    def takes(self, view: SeatView, card: Card) -> bool:
        return normal.takes(view, card)

    def buys(self, view: SeatView, card: Card) -> bool:
        """A buy brings two cards more to shed, which pays only for a card that is hard to get."""
        if not normal.buys(view, card):
            return False
        others = (each for each, copies in _unseen(view).items() for _ in range(copies))
        helpful = cache(lambda each: brings_nearer(view, each))
        return card == JOKER or self.buys_below >= 99 or sum(map(helpful, others)) < self.buys_below

    def finish(self, view: SeatView, turn: Turn, play: Play) -> Moves:
        """Melds that stay in the hand take none of the rivals' cards, and lose Hard no time."""
        discard = Discard(self._discard(view, play))
        if len(play.after.hand) == 1:
            return *play.moves, discard
        to_shed = _fewest_to_shed(view)
        if not turn.opened and to_shed >= self.hides_until and allows(turn, discard):
            return (discard,)
        moves = play.moves
        if to_shed >= self.holds_joker_until and any(meld.is_run for meld in play.after.table):
            while _ends_with_joker(moves) and allows(turn, *moves[:-1], discard):
                moves = moves[:-1]
        return *moves, discard

    def _discard(self, view: SeatView, play: Play) -> Card:
        turn, rules = play.after, view.rules
        following = (turn.seat + 1) % view.seats
        collects = () if following in view.opened else known_cards(view.history, following)
        per_point = self.per_point_late if view.opened - {turn.seat} else self.per_point
        table, needs, essential = turn.table, {}, 0
        if not turn.opened:
            needs = self._needs(view, turn.hand)
            essential = reduce(
                and_, (plan.used for plan in plans(turn.hand, contract_of(view))), -1
            )
            table += parts_made(contract_of(view), without(turn.hand, (JOKER,) * 6), rules)
        bridged = tuple(m for run in table if run.is_run for m in extensions(run, JOKER, rules))

        def cost(card: Card) -> tuple[bool, int, float]:
            lost = needs.get(card, 0) - per_point * rules.game.card_value(card, rules)
            lost += self.collected * _related(view, card, collects)
            if fits(card, table, rules):
                is_gift = following in view.opened and fits(card, turn.table, rules)
                lost += self.layoff + self.gift * is_gift
            elif fits(card, bridged, rules):
                lost += self.near
            return card == JOKER, essential >> card & 1, lost

        return min(play.discards, key=cost)

    def _needs(self, view: SeatView, hand: Cards) -> dict[Card, float]:
        """Each card's share in the summed chances of the ways to the contract."""
        unseen = _unseen(view)
        # A plan can be finished if its gaps are no more than the jokers held, or one more drawn.
        covered = (1.0,) * (hand.count(JOKER) + 1) + (1 - (1 - self.arrival) ** unseen[JOKER],)
        gaps_of = cache(lambda part: self._gaps(part, unseen))
        chances: defaultdict[int, float] = defaultdict(float)
        for plan in plans(hand, contract_of(view), 1)[:_MOST_PLANS]:
            gaps = gaps_of(plan.parts[0])
            for part in plan.parts[1:]:
                gaps = _added(gaps, gaps_of(part))
            chances[plan.used] += sum(a * b for a, b in zip(gaps, covered, strict=False))
        total = sum(chances.values())
        return {
            card: sum(chance for used, chance in chances.items() if used >> card & 1) / total
            for card in (hand if total else ())
        }

    def _gaps(self, part: Part, unseen: Counter[Card]) -> tuple[float, ...]:
        """The chances that the meld will lack no card, one, or as many as jokers may fill."""
        copies = [unseen[card] for card in each_card(part.wanted)]
        if part.size == SET_SIZE:
            return _set_gaps(SET_SIZE - part.filled, sum(copies), self.arrival)
        gaps: tuple[float, ...] = (1.0,)
        for count in copies:
            missed = (1 - self.arrival) ** count
            gaps = _added(gaps, (1 - missed, missed))
        return gaps[:3]


def _unseen(view: SeatView) -> Counter[Card]:
    others = (known_cards(view.history, s) for s in range(view.seats) if s != view.seat)
    seen = (*view.hand, *view.pile, *cards_in(view.table), *(c for cards in others for c in cards))
    return Counter(view.match.pack) - Counter(seen)


@cache
def _set_gaps(due: int, copies: int, arrival: float) -> tuple[float, ...]:
    exactly = [
        comb(copies, n) * arrival**n * (1 - arrival) ** max(0, copies - n) for n in range(due)
    ]
    return 1 - sum(exactly), *exactly[-1:]


def _added(one: tuple[float, ...], other: tuple[float, ...]) -> tuple[float, ...]:
    """The chances of each sum of two independent counts."""
    sums = [0.0] * (len(one) + len(other) - 1)
    for n, chance in enumerate(one):
        for m, others in enumerate(other):
            sums[n + m] += chance * others
    return tuple(sums)


def _related(view: SeatView, card: Card, cards: Cards) -> int:
    """How many of the cards could be in one meld of this hand's contract with this card."""
    sets, runs = contract_of(view)
    return sum(
        bool(sets and card.rank == other.rank)
        or bool(runs and card.suit == other.suit and 0 < abs(card - other) < SET_SIZE)
        for other in without(cards, (JOKER,))
    )


def _fewest_to_shed(view: SeatView) -> int:
    """The fewest cards that any rival holds beyond the contract."""
    rivals = (seat for seat in range(view.seats) if seat != view.seat)
    due = least_cards(contract_of(view))
    return min(view.counts[seat] - due * (seat not in view.opened) for seat in rivals)


def _ends_with_joker(moves: Moves) -> bool:
    return bool(moves) and isinstance(moves[-1], LayOff) and moves[-1].card == JOKER
