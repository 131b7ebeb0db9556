"""A position as the numbers that Hard's network reads, each scaled to about 0 to 1.

The weights fit these numbers in this order, so any change here calls for the same change in
`benchmarks/training/practice/features.rs`, and for training them again.
"""

from rummy_bot.computer.masks import EVERY_SUIT, Held, meld_outs, run_outs, set_outs
from rummy_bot.computer.romme.hard.memory import Memory, discard_value
from rummy_bot.computer.romme.hard.shape import (
    Places,
    Shape,
    pairs_in,
    partners,
    partners_within,
    shape_of,
)
from rummy_bot.computer.romme.normal import points
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.view import SeatView

Features = tuple[float, ...]

_HIGH_CARDS = 0x3F00 * EVERY_SUIT  # These are the eights to kings.
_ONE_CARD = 10  # One more card in a meld adds about this many points to an opening.
_CLEAN_RUN = 20  # Lacking a clean run is about as bad as lacking this many points.
_USUAL_JOKER = 20


class Outlook:
    """Describes positions for the network. It works out once what a decision's choices share."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.rules, self.memory = view, view.rules, Memory(view)
        self._once, self._twice, jokers = self.memory.drawable
        self._chance_per_card = 1 / max(1, self.memory.drawable.size)
        self._joker_chance = jokers * self._chance_per_card
        self._others_opened = bool(view.opened - {view.seat})
        pairs = pairs_in(Held.of((*view.hand, *view.pile[:1])).once, self.rules.aces)
        self._likeliest = sorted(pairs, key=lambda pair: -self.chance(pair.outs))
        self._highest = sorted(self._likeliest, key=lambda pair: -pair.value)
        # Training seldom has a joker penalty above the usual one, so the network hasn't learnt it.
        # The excess is added to the points of the loose cards instead.
        self._joker_cost = min(card_value(JOKER, self.rules), _USUAL_JOKER)
        self._joker_extra = card_value(JOKER, self.rules) - self._joker_cost
        self._last_discard_value = self.memory.recent_discard_value(self.memory.next_seat, 1)
        self._dangers: dict[Card, tuple[float, float]] = {}

    def chance(self, cards: int) -> float:
        """The chance that the next card from the stock is one of these."""
        return (
            (cards & self._once).bit_count() + (cards & self._twice).bit_count()
        ) * self._chance_per_card

    def setting(self) -> Features:
        """Describe the opponents, the stage of the hand, and the house rules."""
        view, rules, memory = self.view, self.rules, self.memory
        others = [count for seat, count in enumerate(view.counts) if seat != view.seat]
        fewest = min(others)
        waiting = set(range(view.seats)) - view.opened - {view.seat}
        picked_up = [len(memory.known[seat]) for seat in waiting]
        return (
            view.counts[memory.next_seat] / 10,
            memory.next_seat in view.opened,
            min(memory.quiet_turns, 10) / 5,
            memory.next_holds.size / 3,
            fewest / 10,
            fewest == 1,
            fewest == 2,
            fewest <= 4,
            sum(others) / len(others) / 10,
            len(view.opened - {view.seat}) / len(others),
            min(view.turn_number / view.seats, 25) / 10,
            view.seats > 2,
            (view.seats - 2) / 4,
            min(view.stock, 20) / 20,
            self._joker_chance * 10,
            rules.scoring == "collect",
            rules.must_use_pile,
            rules.final_discard,
            rules.opening / 40,
            fewest <= 3,
            self._last_discard_value / 10,
            memory.recent_discard_value(memory.next_seat, 3) / 10,
            min((memory.recent_discard_value(seat, 2) for seat in waiting), default=11) / 10,
            max(picked_up, default=0) / 3,
            sum(picked_up) / 3,
            min(points(memory.next_holds, rules), 60) / 30,
        )

    def position(
        self, held: Held, table: Places, opened: bool, discard: Card | None = None
    ) -> Features:
        """Describe the hand and the table after this discard. Without a discard, describe them
        just before a draw."""
        rules, chance, aces = self.rules, self.chance, self.rules.aces
        shape = shape_of(held, table, aces)
        loose, jokers = shape.loose, held.jokers
        alone, pairs, worst_pair = loose.once, 0, 0
        for cards, pair_outs, _ in self._likeliest:
            if alone & cards == cards:
                alone, pairs, worst_pair = alone ^ cards, pairs + 1, pair_outs
        runs = run_outs(loose.once, aces)
        outs = runs | set_outs(loose.once)
        layoffs, own_layoffs = table.layoffs(aces), shape.own.layoffs(aces)
        paired = min(jokers, pairs)
        bridged = min(jokers - paired, (shape.near & alone).bit_count())
        spare = jokers - paired - bridged
        size, loose_size = held.size, loose.size
        left = loose_size - 2 * paired - bridged  # These stay loose even with the jokers played.
        pairing = partners(alone, aces)

        finishers = 0
        if left == 1:
            finishers = layoffs | own_layoffs | table.swaps | shape.bridges | outs
            finishers |= pairing if spare else 0
        elif left <= 3:
            finishers = outs if pairs > paired else 0
            finishers |= (shape.bridges | (pairing if spare else 0)) if left == 2 else 0
        out_chance = 1 if not left else finishers and chance(finishers) + self._joker_chance

        lendable, lent = shape.own.lendable, shape.own.lendable | loose.once
        borrowed = meld_outs(lent, aces) & ~outs
        borrowed &= partners(loose.once, aces)
        melding = outs | borrowed | shape.bridges | (pairing if spare else 0)

        loose_points = points(loose, rules)
        return (
            opened,
            not opened and not (rules.hand_romme_first and self._others_opened),
            size / 10,
            size == 1,
            size == 2,
            min(jokers, 4) / 2,
            jokers > 0,
            spare > 0,
            shape.swaps,
            loose_size / 5,
            (loose_points + jokers * self._joker_extra) / 40,
            (size - jokers - loose_size) / 5,
            (points(held, rules) - loose_points) / 40,
            loose.twice.bit_count(),
            pairs / 2,
            alone.bit_count() / 3,
            shape.near.bit_count() / 2,
            left / 5,
            left == 0,
            left == 1,
            left == 2,
            left == 3,
            min(out_chance, 0.5) * 4,
            chance(outs) * 6,
            chance(runs) * 6,
            chance(outs & _HIGH_CARDS) * 6,
            chance(shape.bridges) * 10,
            chance(pairing) * 2,
            chance(layoffs) * 6,
            chance(own_layoffs) * 6,
            chance(table.swaps) * 10,
            ((layoffs | table.swaps) & self.memory.next_holds.once).bit_count(),
            *((0, 0, 0, 0) if opened else self._opening_features(held, shape, own_layoffs)),
            *self._discard_features(discard, table, layoffs),
            size == 3,
            left == 4,
            left == 5,
            pairs > paired,
            pairs > paired + 1,
            jokers * self._joker_cost / 40,
            chance(worst_pair) * 12,
            chance(borrowed) * 10,
            chance(melding) * 6,
            chance(melding | layoffs | own_layoffs | table.swaps) * 3,
            (partners(lendable, aces) & alone).bit_count() / 2,
            (alone & ~partners_within(loose.once, aces)).bit_count() / 3,
        )

    def _opening_features(self, held: Held, shape: Shape, own_layoffs: int) -> Features:
        """The network never met the rule of the clean run. A hand without one is shown to it as
        short of points, which only the cards that make such a run can bring."""
        found = self._points_features(shape, held.jokers, own_layoffs)
        if not self.rules.clean_run or held.once & (outs := run_outs(held.once, self.rules.aces)):
            return found
        short, lacking = (max(figure, _CLEAN_RUN / 40) for figure in found[:2])
        return (short, lacking, 0, self.chance(outs) * 6)

    def _points_features(self, shape: Shape, jokers: int, own_layoffs: int) -> Features:
        """Describe how far the hand is from opening, without its jokers and with them."""
        short = lacking = self.rules.opening - shape.meld_value
        if short <= 0:
            return (0, 0, shape.meld_value > 0, 0)
        free, outs, freed = shape.loose.once, 0, 0
        for cards, pair_outs, value in self._highest:
            if lacking <= 0:
                break
            if free & cards != cards:
                continue
            if jokers:
                free, jokers, lacking = free ^ cards, jokers - 1, lacking - value
                freed |= pair_outs
            elif value >= lacking:
                outs |= pair_outs | freed
        if lacking < self.rules.opening:
            lacking -= _ONE_CARD * jokers
        if lacking <= 0:
            return (short / 40, 0, 1, 0)
        if lacking <= _ONE_CARD:
            outs |= own_layoffs | freed
        return (short / 40, lacking / 40, 0, (outs and self.chance(outs) + self._joker_chance) * 6)

    def _discard_features(self, card: Card | None, table: Places, layoffs: int) -> Features:
        """Describe what the discard offers the next player."""
        if card is None:
            return (1, 0, 0, 0, 0, 0, 0, 0)
        if card not in self._dangers:
            self._dangers[card] = self.memory.danger(card)
        melds, pairs = self._dangers[card]
        value = discard_value(card, self.rules)
        return (
            0,
            min(melds, 1) * 3,
            min(pairs, 2) / 2,
            _HIGH_CARDS >> card & 1,
            layoffs >> card & 1,
            card == JOKER or table.swaps >> card & 1,
            value / 10,
            value > self._last_discard_value,
        )
