"""Check the Rust program in `practice/` against the engine. CI and training both run this.

    python -m benchmarks.training.romme_check

The engine replays hands that the program played. It must accept every turn, reach the same
positions and points, and give Hard the same inputs for its network.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.training.learner import untrained
from benchmarks.training.romme_practice import Practice, Sitting, some_sitting
from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.romme.hard.features import Features, Outlook
from rummy_bot.computer.romme.hard.shape import Places
from rummy_bot.engine.cards import BY_NUMBER, JOKER, Card, Cards, card_of, minus, without
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from, position
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import LONGEST_SET, SHORTEST, Meld, Melds
from rummy_bot.engine.moves import Discard, Draw, Lay, LayOff, Move, Swap, Take
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules

HANDS = 60  # This many are checked in each mode.
KNOWN_RULES = (
    *("scoring", "jokers", "opening", "ace_high", "joker_penalty"),
    *("must_use_pile", "final_discard", "hand_romme_first"),
)
"""The house rules that the program knows. It plays as if the others had their defaults."""

Described = dict[str, Any]  # The program describes a position as a JSON object.


def check(practice: Practice, mode: Mode) -> int:
    """Raise `AssertionError` at the first difference. Otherwise, return the number of turns."""
    dice, turns = Random(f"check {mode}"), 0
    network = untrained((input_count(), 1, 1), np.random.default_rng(0))
    for number in range(HANDS):
        sitting = some_sitting(mode, 2 + number % 5, dice)
        if number % 2:
            offered = [name for name in KNOWN_RULES if name in sitting.rules.game.house_rules]
            chosen = {name: dice.choice(sitting.rules.house_rule(name).values) for name in offered}
        else:
            chosen = {}
        sitting = sitting._replace(rules=Rules.of(mode, chosen))
        positions = practice.describe(network, sitting)
        _replay(sitting, positions)
        turns += len(positions) - 1
    return turns


def input_count() -> int:
    deal = deal_from(Match.begin(Rules.of(Mode.BASIC), 2), bytes(32))
    return len(_inputs(deal, deal.draft.hand[0]))


def _replay(sitting: Sitting, positions: list[Described]) -> None:
    deal = _dealt(sitting.rules, positions[0])
    for before, after in pairwise(positions):
        where = f"turn {deal.turn_number} of {sitting.line(1)}"
        assert deal.result is None, f"The engine ended the hand before {where}"
        assert (deal.hands, deal.pile) == (_hands(before), _stack(before["pile"])), where
        # The program shuffles in its own way, so the engine takes over the order of its stock.
        stock = _stack(before["stock"])
        assert sorted(deal.stock) == sorted(stock), where
        inputs = _inputs(deal, BY_NUMBER[before["discard"]])
        np.testing.assert_allclose(before["features"], inputs, atol=1e-4, err_msg=where)

        deal = replace(deal, stock=stock).play(Take() if after["took"] else Draw())
        table = tuple(_meld(*each) for each in after["table"])
        deal = _turn_to(deal, table, _hands(after)[deal.draft.seat], set())
        assert deal, f"The engine allows no such turn: {where}"
    assert deal.result, f"The engine plays on after {where}"
    assert list(deal.result.score.points) == positions[-1]["points"], where


def _dealt(rules: Rules, first: Described) -> Deal:
    hands, stock, pile = _hands(first), _stack(first["stock"]), _stack(first["pile"])
    match = Match.begin(rules, len(hands))
    usual = deal_from(match, bytes(32))
    assert list(map(len, hands)) == list(map(len, usual.hands))
    assert sorted(sum(hands, stock + pile)) == sorted(match.pack)
    deal = position(match, hands, stock, pile, first_turn=True)
    return replace(deal, history=(Event(0, EventKind.TURN_UP, pile),))


def _inputs(deal: Deal, discard: Card) -> Features:
    view = deal.view(deal.draft.seat)
    outlook, left = Outlook(view), Held.of(minus(view.hand, (discard,)))
    opened = view.seat in view.opened
    return outlook.setting() + outlook.position(left, Places.of(view.table), opened, discard)


def _turn_to(deal: Deal, table: Melds, hand: Cards, tried: set[object]) -> Deal | None:
    """Search for legal moves that end the turn with this table and hand."""
    turn = deal.draft
    if (state := (turn.table, turn.jokers_owed, turn.laid)) in tried:
        return None
    tried.add(state)
    if turn.table == table:
        moves = [Discard(card) for card in without(turn.hand, hand)]
    else:
        moves = list(_moves_towards(turn.table, table))
    for move in moves:
        with suppress(Refusal):
            after = deal.play(move)
            if after.turn_number > deal.turn_number:
                if after.table == table and after.hands[turn.seat] == hand:
                    return after
            elif found := _turn_to(after, table, hand, tried):
                return found
    return None


def _moves_towards(table: Melds, goal: Melds) -> Iterator[Move]:
    """Each move that brings the table one step nearer to the goal, whether it is legal or not."""
    for index, (meld, wanted) in enumerate(zip(table, goal, strict=False)):
        missing = without(wanted.cards, meld.cards)
        yield from (Swap(card, index) for card in missing if card != JOKER)
        if not meld.is_run:
            yield from (LayOff(card, index) for card in {*missing, JOKER} if meld != wanted)
            continue
        first = meld.rank - wanted.rank
        if first > 0:
            yield LayOff(wanted.cards[first - 1], index, low=True)
        if first + len(meld.cards) < len(wanted.cards):
            yield LayOff(wanted.cards[first + len(meld.cards)], index)
    if len(table) < len(goal):
        meld = goal[len(table)]
        if meld.is_run:
            starts = range(len(meld.cards))
            yield from (Lay(meld.cards[a:b]) for a in starts for b in range(len(starts), a + 2, -1))
        else:
            sizes = (LONGEST_SET, SHORTEST)
            yield from (Lay(cards) for size in sizes for cards in combinations(meld.cards, size))


def _hands(described: Described) -> tuple[Cards, ...]:
    return tuple(_cards(*each) for each in described["hands"])


def _stack(numbers: list[int]) -> Cards:
    """The program lists the top card last, and the engine lists it first."""
    return tuple(BY_NUMBER[number] for number in reversed(numbers))


def _cards(once: int, twice: int, jokers: int) -> Cards:
    return (*sorted((*each_card(once), *each_card(twice))), *[JOKER] * jokers)


def _meld(naturals: int, rank: int, length: int, suit: int) -> Meld:
    if suit < 0:
        return Meld(_cards(naturals, 0, length - naturals.bit_count()), rank)
    places = range(rank, rank + length)
    cards = (card_of(each, suit) if naturals >> 16 * suit + each & 1 else JOKER for each in places)
    return Meld(tuple(cards), rank, suit)


def main() -> None:
    with TemporaryDirectory() as folder:
        practice = Practice(Path(folder))
        for mode in (Mode.ROMME, Mode.BASIC):
            print(f"{mode}: the engine agrees with {check(practice, mode)} turns of {HANDS} hands")


if __name__ == "__main__":
    main()
