"""The taps a turn that it takes to play Normal's moves by the shortest way, without Suggest.

Run `uv run python -m benchmarks.panel.taps [HANDS]`. The search taps the real panel's buttons,
and a way counts if it leaves the hand and the table exactly as Normal left them. Opening a menu is
a tap, and so is each choice in it.
"""

import heapq
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count
from random import Random

from cogs.framework.custom_ids import read_id
from cogs.tables.ids import Action
from rummy_bot.computer.players import choose
from rummy_bot.engine.cards import Cards, without
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Discard, Knock, Lay, LayOff, Moves, Swap
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Phase
from rummy_bot.tables.player.hand_layout import picks_of
from tests.cogs.tables.panel.seat import Seat, table_at

TARGETS = {Mode.ROMME: 3.7, Mode.BASIC: 3.2, Mode.GIN: 3.0, Mode.RUM500: None, Mode.CONTRACT: 3.5}
HANDS = 60
_LAYING = (Action.MELD, Action.LAY_OFF, Action.SWAP)
_ENDING = (Action.DISCARD, Action.KNOCK)


def outcome(deal: Deal) -> object:
    return deal.hands, deal.pile, Counter(deal.table), deal.result


def selections(moves: Moves) -> set[Cards]:
    """The cards of each of Normal's moves, and of several melds or layoffs at once."""
    melds = [move.cards for move in moves if isinstance(move, Lay)]
    layoffs = [(move.card,) for move in moves if isinstance(move, LayOff)]
    found = {(move.card,) for move in moves if isinstance(move, Swap | Discard | Knock)}
    for parts in (melds, layoffs):
        for size in range(1, len(parts) + 1):
            found |= {sum(some, ()) for some in combinations(parts, size)}
    return found


def taps_from(seat: Seat, moves: Moves) -> Iterator[Seat]:
    """The seat after each tap, or each selection and tap, that could be part of the way."""
    written = set(map(write_move, moves))
    lays = any(isinstance(move, Lay | LayOff | Swap) for move in moves)
    may_select = seat.turn.phase is Phase.PLAY and not seat.state.question
    for cards in ((), *sorted(selections(moves))):
        if cards and (not may_select or without(cards, seat.turn.hand)):
            continue
        chosen = seat.copy()
        if cards:
            chosen.state.select(picks_of(cards))
            chosen.taps += len(cards)
        for custom_id, values in chosen.controls:
            tap = read_id(custom_id)
            answers = seat.state.question or seat.state.page == "joker"
            if (
                (tap.action in _LAYING and lays)
                or (tap.action in _ENDING and tap.action == write_move(moves[-1]).split()[0])
                or (answers and tap.stamp)
                or (not cards and tap.argument == "joker")
                or (not cards and (values or [tap.argument])[0] in written)
            ):
                tapped = chosen.copy()
                tapped.click(custom_id, values)
                if tapped.refusal is None:
                    yield tapped


def fewest_taps(deal: Deal, moves: Moves, end: Deal) -> int:
    """Dijkstra's search over the panel."""
    start, order = Seat(table_at(deal), deal.draft.seat), count()
    ahead, known, kept = [(0, next(order), start)], set(), end.hands[deal.draft.seat]
    while ahead:
        taps, _, seat = heapq.heappop(ahead)
        if (turn := seat.turn) is None:
            if outcome(seat.table.deal) == outcome(end):
                return taps
            continue
        place = turn.hand, turn.table, turn.phase, seat.state.question, seat.state.page
        overshot = turn.played and [card for card in without(kept, turn.hand) if card.rank]
        if place not in known and not overshot:
            known.add(place)
            for later in taps_from(seat, moves):
                heapq.heappush(ahead, (later.taps, next(order), later))
    raise AssertionError(f"The panel can't play {list(map(write_move, moves))}")


def measure(mode: Mode, hands: int) -> Counter[int]:
    """How many turns took each number of taps, at two seats."""
    rng, turns = Random(f"taps {mode}"), Counter[int]()
    match = Match.begin(Rules.of(mode), 2)
    for number in range(hands):
        stage = number % (match.rules.game.hands_in_match or 1)
        deal = deal_from(replace(match, hands_scored=stage), rng.randbytes(32))
        while not deal.result:
            end, moves = play_out(deal, lambda view: choose(view, Level.NORMAL))
            turns[fewest_taps(deal, moves, end)] += 1
            deal = end
    return turns


def main(hands: int) -> bool:
    met = True
    print(f"{'Mode':8}{'Turns':>7}{'Taps':>7}{'Most':>6}{'Target':>8}")
    for mode, target in TARGETS.items():
        turns = measure(mode, hands)
        mean = sum(taps * times for taps, times in turns.items()) / turns.total()
        verdict = "" if target is None else f"{target:8} {'met' if mean <= target else 'MISSED'}"
        print(f"{mode:8}{turns.total():7}{mean:7.2f}{max(turns):6}{verdict}", flush=True)
        met &= target is None or mean <= target
    return met


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if len(sys.argv) > 1 else HANDS) else 1)
