"""Hard: weighs the ways to the contract by the unseen cards, keeps what it could lay off later,
avoids discarding what the next player can use, and hides its melds while that is safe."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, reduce
from math import comb
from operator import and_

from rummy_bot.computer.contract import normal
from rummy_bot.computer.contract.melds import parts_made
from rummy_bot.computer.contract.normal import contract_of
from rummy_bot.computer.contract.plans import Part, plans
from rummy_bot.computer.contract.plays import Play, fits
from rummy_bot.computer.contract.rivals import Rival
from rummy_bot.computer.masks import each_card
from rummy_bot.engine.cards import JOKER, Card, Cards
from rummy_bot.engine.events import known_cards
from rummy_bot.engine.melds import Contract, Melds, cards_in, extensions
from rummy_bot.engine.modes import allows
from rummy_bot.engine.modes.contract import SET_SIZE, least_cards
from rummy_bot.engine.moves import Discard, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_MOST_PLANS = 400


@dataclass(frozen=True, slots=True)
class HardStyle:
    """Hard's decisions.

    A discard's costs share one scale, on which giving up every way to the contract costs 1.
    """

    swaps: bool = True
    arrival: float = 0.15  # This is the chance that one particular unseen card comes in time.
    per_point: float = 0.005  # Keeping a card costs this much for each of its points.
    per_point_late: float = 0.015  # It costs this much once another player has opened.
    layoff: float = 0.6  # A card that could be laid off after opening is worth this much.
    near: float = 0.15  # A card that is one link away from the end of a run is worth this much.
    gift: float = 1.5  # It costs this much to discard a card that the next player can use.
    hides_until: int = 2  # The contract stays in the hand until a rival has fewer cards to shed.

    def takes(self, view: SeatView, card: Card) -> bool:
        """Whether to take the card.

        Hard also collects the cards that it will have to lay off to go out.
        """
        if normal.takes(view, card):
            return True
        hand, contract, table = view.hand, contract_of(view), _table_to_come(view, view.hand)
        used = sum(plan.used for plan in plans(hand, contract)[:1]) | 1 << JOKER
        held = sum(fits(each, table, view.rules) for each in hand if not used >> each & 1)
        return fits(card, table, view.rules) and held < len(hand) - least_cards(contract)

    def buys(self, view: SeatView, card: Card) -> bool:
        return normal.buys(view, card)

    def finish(self, view: SeatView, turn: Turn, play: Play) -> Moves:
        """Finish the turn.

        Hard may keep a finished contract in its hand, where rivals can't lay off on it.
        """
        discard = Discard(self._discard(view, play))
        hides = not turn.opened and _fewest_to_shed(view) >= self.hides_until
        if hides and len(play.after.hand) > 1 and allows(turn, discard):
            return (discard,)
        return *play.moves, discard

    def _discard(self, view: SeatView, play: Play) -> Card:
        turn, rules, contract = play.after, view.rules, contract_of(view)
        following, unseen = (turn.seat + 1) % view.seats, unseen_cards(view)
        rival = None if following in view.opened else Rival(view, following, unseen)
        per_point = self.per_point_late if view.opened - {turn.seat} else self.per_point
        table, needs, essential = turn.table, {}, 0
        if not turn.opened:
            needs = self._needs(turn.hand, contract, unseen)
            essential = reduce(and_, (plan.used for plan in plans(turn.hand, contract)), -1)
            has_spare_cards = len(turn.hand) - 1 > least_cards(contract)
            table = _table_to_come(view, turn.hand) if has_spare_cards else ()
        bridged = tuple(m for run in table if run.is_run for m in extensions(run, JOKER, rules))

        def cost(card: Card) -> tuple[int, float]:
            lost = needs.get(card, 0) - per_point * rules.game.card_value(card, rules)
            lost += self.gift * (rival.takes(card) if rival else fits(card, turn.table, rules))
            if fits(card, table, rules):
                lost += self.layoff
            elif fits(card, bridged, rules):
                lost += self.near
            return essential >> card & 1, lost

        return min((card for card in play.discards if card != JOKER), key=cost, default=JOKER)

    def _needs(self, hand: Cards, contract: Contract, unseen: Counter[Card]) -> dict[Card, float]:
        """Each card's share in the summed chances of the ways to the contract."""
        # A plan can be finished if its gaps are no more than the jokers held, or one more drawn.
        covered = (1.0,) * (hand.count(JOKER) + 1) + (1 - (1 - self.arrival) ** unseen[JOKER],)
        gaps_of = cache(lambda part: self._gaps(part, unseen))
        chances: defaultdict[int, float] = defaultdict(float)
        for plan in plans(hand, contract, 1)[:_MOST_PLANS]:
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


def unseen_cards(view: SeatView) -> Counter[Card]:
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


def _fewest_to_shed(view: SeatView) -> int:
    """The fewest cards that any rival holds beyond the contract."""
    rivals = (seat for seat in range(view.seats) if seat != view.seat)
    due = least_cards(contract_of(view))
    return min(view.counts[seat] - due * (seat not in view.opened) for seat in rivals)


def _table_to_come(view: SeatView, hand: Cards) -> Melds:
    """The melds on the table, and those of the contract that the hand already makes."""
    return *view.table, *parts_made(contract_of(view), hand, view.rules)
