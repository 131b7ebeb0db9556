"""What a turn can put on the table: the rest of the contract, and then layoffs and swaps."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rummy_bot.computer.contract.melds import ways_to_make
from rummy_bot.engine.cards import JOKER, Card, Cards, card_of, without
from rummy_bot.engine.laying import places_for, with_meld
from rummy_bot.engine.melds import Meld, Melds, cards_in, extensions, swapped
from rummy_bot.engine.modes import allows, tried
from rummy_bot.engine.modes.contract import must_lay_all, still_to_lay
from rummy_bot.engine.moves import Discard, Lay, LayOff, Moves, Swap
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn

# The searches compare at most this many openings, and this many tables for each.
_MOST_OPENINGS, _MOST_WHOLE_OPENINGS, _MOST_TABLES = 12, 150, 40


class Play(NamedTuple):
    """Moves that the engine accepts, after which the turn is over or lacks only its discard."""

    moves: Moves
    after: Turn

    @property
    def discards(self) -> Cards:
        return tuple(c for c in dict.fromkeys(self.after.hand) if c != self.after.kept_card)


def plays(turn: Turn, *, swaps: bool = True) -> Iterator[Play]:
    """Ways to finish the draft, those that leave the fewest cards first. The last lays nothing, if
    the turn can end as it is."""
    found = (moves for left, moves in _ways(turn, swaps) if not (left and must_lay_all(turn)))
    for moves in dict.fromkeys((*found, ())):
        if play := play_of(turn, moves):
            yield play


def play_of(turn: Turn, moves: Moves) -> Play | None:
    after = tried(turn, moves)
    return Play(moves, after) if after and _can_end(after) else None


def fewest_left(turn: Turn) -> int | None:
    """How many cards the best play would leave, or None if the hand can't open."""
    return next((len(left) for left, _ in _ways(turn, swaps=True)), None)


def _ways(turn: Turn, swaps: bool) -> list[tuple[Cards, Moves]]:
    """What each way leaves in the hand, and its moves, which the engine has yet to judge."""
    whole, rules = must_lay_all(turn), turn.rules
    first = turn.old_melds if whole else 0
    found = []
    openings = ways_to_make(still_to_lay(turn), turn.hand)
    for melds in islice(openings, _MOST_WHOLE_OPENINGS if whole else _MOST_OPENINGS):
        hand, table = without(turn.hand, cards_in(melds)), (*turn.table, *melds)
        lays = tuple(Lay(meld.cards) for meld in melds)
        moves, left = _shed(hand, table, rules, first, swaps)
        found.append((left, (*lays, *moves)))
        if not whole and (not left or set(left) == {turn.kept_card}):
            # The rules may ask for a discard, and there would be no card for it.
            for spare in dict.fromkeys(hand):
                moves, left = _shed(without(hand, (spare,)), table, rules, first, swaps)
                found.append(((*left, spare), (*lays, *moves)))
        if not left:
            break
    return sorted(found, key=lambda each: (len(each[0]), _points(each[0], rules)))


def fits(card: Card, table: Melds, rules: Rules) -> bool:
    """Whether a player who has opened could lay the card off, or swap it for a joker."""
    return bool(places_for(card, table, rules)) or any(_frees_joker(card, meld) for meld in table)


def _can_end(turn: Turn) -> bool:
    spare = next((card for card in turn.hand if card != turn.kept_card), None)
    return turn.phase is Phase.OVER or (spare is not None and allows(turn, Discard(spare)))


def _points(cards: Cards, rules: Rules) -> int:
    return sum(rules.game.card_value(card, rules) for card in cards)


def _shed(hand: Cards, table: Melds, rules: Rules, first: int, swaps: bool) -> tuple[Moves, Cards]:
    """The layoffs and swaps on the melds from `first` on that leave the least, and what is left.
    Only the runs need a search, because a set takes its cards whenever they come."""
    ends: list[tuple[Moves, Cards]] = []
    seen: set[Melds] = set()

    def go_on(hand: Cards, table: Melds, made: Moves) -> None:
        seen.add(table)
        moves, left = _rest(hand, table, rules, first)
        ends.append(((*made, *moves), left))
        for move, longer in _run_moves(hand, table, rules, first, swaps):
            if len(seen) >= _MOST_TABLES or not ends[-1][1]:
                return
            if (changed := with_meld(table, move.meld, longer)) not in seen:
                freed = (JOKER,) if isinstance(move, Swap) else ()
                go_on((*without(hand, (move.card,)), *freed), changed, (*made, move))

    go_on(hand, table, ())
    return min(ends, key=lambda end: (len(end[1]), _points(end[1], rules)))


def _run_moves(
    hand: Cards, table: Melds, rules: Rules, first: int, swaps: bool
) -> Iterator[tuple[LayOff | Swap, Meld]]:
    """Each move on a run, and the run that it makes. A joker goes only towards a held card."""
    runs = [(index, meld) for index, meld in enumerate(table[first:], first) if meld.is_run]
    for index, run in runs:
        for card in hand:
            if card.suit == run.suit:
                if swaps and _frees_joker(card, run):
                    yield Swap(card, index), swapped(run, card, rules)
                for end, longer in enumerate(extensions(run, card, rules)):
                    yield LayOff(card, index, low=bool(end)), longer
    reach = range(1, hand.count(JOKER) + 1)
    for index, run in runs if reach else ():
        for end, longer in enumerate(extensions(run, JOKER, rules)):
            top = longer.rank + len(longer.cards) - 1
            ranks = (top + n if longer.rank == run.rank else longer.rank - n for n in reach)
            if any(card_of(rank, run.suit or 0) in hand for rank in ranks):
                yield LayOff(JOKER, index, low=bool(end)), longer


def _rest(hand: Cards, table: Melds, rules: Rules, first: int) -> tuple[Moves, Cards]:
    """Lays off the cards that sets take, and every joker. A joker goes on a set if there is one,
    because nobody can swap it out of there."""
    sets = {meld.rank: n for n, meld in enumerate(table[first:], first) if not meld.is_run}
    moves = [LayOff(card, sets[card.rank]) for card in hand if card.rank in sets]
    for _ in range(hand.count(JOKER)):
        if places := places_for(JOKER, table, rules, first):
            moves.append(move := max(places, key=lambda m: (not table[m.meld].is_run, m.meld)))
            table = with_meld(table, move.meld, places[move])
    return tuple(moves), without(hand, (move.card for move in moves))


def _frees_joker(card: Card, meld: Meld) -> bool:
    return card.suit == meld.suit and JOKER in meld.cards and card in meld.stood_for
