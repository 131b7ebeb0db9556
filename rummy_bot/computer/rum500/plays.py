"""The ways to put a hand's cards on the table. Several cards are a bit mask, as in `masks`."""

from collections.abc import Iterator
from copy import copy
from functools import reduce
from itertools import product
from math import prod
from typing import NamedTuple

from rummy_bot.computer.masks import (
    ACES,
    EVERY_SUIT,
    Held,
    each_card,
    folded,
    in_melds,
    lifted,
    ranks_held,
)
from rummy_bot.computer.packing import meld_pieces
from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, Card, card_of
from rummy_bot.engine.deadwood import in_runs
from rummy_bot.engine.melds import LONGEST_RUN, LONGEST_SET, SHORTEST, Meld, Melds
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.rum500 import HIGH_ACE_POINTS, JOKER_POINTS, table_points, way_to_play
from rummy_bot.engine.moves import Lay, LayOff, Move, Moves
from rummy_bot.engine.rules import Aces, Mode, Rules
from rummy_bot.engine.turn import Turn

_RULES = Rules.of(Mode.RUM500)
_MOST_TRIED = 32
_BY_PLACE = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, HIGH_ACE_POINTS, 0)
# `POINTS[card]` is what the card costs in the hand, and what it scores unless it is a low ace.
POINTS = (0, HIGH_ACE_POINTS, *_BY_PLACE[2:]) * 4 + (JOKER_POINTS,)


class Fits(NamedTuple):
    """The places that the table has open. The ends of runs are lifted masks."""

    above: int
    below: int
    fourth: int

    @property
    def cards(self) -> int:
        return folded(self.above | self.below, True) | self.fourth

    def playable(self, cards: int) -> int:
        """The cards that a player who held all of these could lay off or meld. A joker nearly
        always has a place, but what it would do for the others is left out."""
        line = lifted(cards, True)
        above, below = line & self.above, line & self.below
        runs = above | above << 1 & line | below | below >> 1 & line
        return folded(runs, True) | cards & (self.fourth | 1 << JOKER) | in_melds(cards, Aces.HIGH)


class ScoredPlay(NamedTuple):
    moves: Moves
    points: int
    left: Held
    fits: Fits  # These places are open after the play.


def points_of(held: Held) -> int:
    naturals = sum(POINTS[card] for mask in held[:2] for card in each_card(mask))
    return naturals + JOKER_POINTS * held.jokers


def fits_of(table: Melds) -> Fits:
    return _Laying(Held(0, 0, 0), table).play().fits


def plays(turn: Turn) -> list[ScoredPlay]:
    """The ways to lay all that will go, after which the turn can end, the most points first.

    They differ in which cards go into sets. There are none if a duty can't be met.
    """
    held = Held.of(turn.hand)
    found = _fullest(held, turn.table)
    if turn.rules.final_discard and any(not play.left.size for play in found):
        found = [
            play._replace(left=Held.of((card, *cards_of(play.left))))
            for card in dict.fromkeys(turn.hand)
            for play in _fullest(held.minus(card), turn.table)
        ]
    if owed := turn.owed_card:
        copies = turn.hand.count(owed)
        found = [play for play in found if cards_of(play.left).count(owed) < copies]
        if not found:
            return beginning_with(turn, owed)
    return sorted(found, key=lambda play: -play.points)


def cut_short(turn: Turn, play: ScoredPlay) -> ScoredPlay | None:
    """As much of a play as meets the turn's duty and still leaves a card after the discard."""
    after, found = turn, None
    for done, move in enumerate(play.moves):
        if len(after.hand) > 1 and not after.kept_card:
            points = table_points(after.table) - table_points(turn.table)
            found = ScoredPlay(play.moves[:done], points, Held.of(after.hand), fits_of(after.table))
        after = step(after, move)
    return found


def cards_of(held: Held) -> list[Card]:
    return [*each_card(held.once), *each_card(held.twice), *[JOKER] * held.jokers]


def beginning_with(turn: Turn, card: Card) -> list[ScoredPlay]:
    """Plays that begin with this card. The usual search misses them if the card needs an ace or a
    joker which would score more elsewhere."""
    if not (first := way_to_play(turn, card)):
        return []
    after = reduce(step, first, turn)
    points = table_points(after.table) - table_points(turn.table)
    return [p._replace(moves=first + p.moves, points=points + p.points) for p in plays(after)]


def _fullest(held: Held, table: Melds) -> list[ScoredPlay]:
    best: dict[Held, ScoredPlay] = {}

    def points_with(sets: tuple[int, ...]) -> int:
        laying = _Laying(held, table)
        for cards in filter(None, sets):
            laying.lay_set(cards)
        play = laying.rest_laid()
        if play.left not in best or play.points > best[play.left].points:
            best[play.left] = play
        return play.points

    choices = list(_set_choices(held.once))
    if prod(map(len, choices)) <= _MOST_TRIED:
        for sets in product(*choices):
            points_with(sets)
    else:
        # After a very deep take the combinations are too many, so settle one rank at a time.
        sets = tuple(ways[0] for ways in choices)
        for place, ways in enumerate(choices):
            sets = max([(*sets[:place], way, *sets[place + 1 :]) for way in ways], key=points_with)
    return list(best.values())


def _set_choices(hand: int) -> Iterator[list[int]]:
    """The choices for each rank that makes a set: lay all its cards, three of four, or none."""
    line = lifted(hand, True)
    linked = folded(line & (line << 1 | line >> 1), True)
    for spade in each_card(ranks_held(hand)[2]):
        same = hand & EVERY_SUIT << spade.rank
        spared = each_card(same & linked) if same.bit_count() == LONGEST_SET else ()
        yield [same, *(same ^ 1 << card for card in spared), *([0] if same & linked else [])]


class _Laying:
    """A hand and the table while cards go from one to the other."""

    def __init__(self, held: Held, table: Melds) -> None:
        self.left, self.points, self.melds = held, 0, len(table)
        self.moves: list[Move] = []
        # A meld's index gives a run's lowest and highest bit, or the cards that would fill a set.
        self.runs: dict[int, tuple[int, int]] = {}
        self.fourths: dict[int, int] = {}
        for index, meld in enumerate(table):
            self._note(index, meld)

    def _note(self, index: int, meld: Meld) -> None:
        if meld.suit is not None:
            low = 16 * meld.suit + meld.rank
            self.runs[index] = (low, low + len(meld.cards) - 1)
        elif len(meld.cards) < LONGEST_SET:
            self.fourths[index] = EVERY_SUIT << meld.rank & ~Held.of(meld.cards).once

    def play(self) -> ScoredPlay:
        above = below = fourth = 0
        for low, high in self.runs.values():
            if high - low + 1 < LONGEST_RUN:
                above, below = above | 2 << high, below | 1 << low - 1
        for missing in self.fourths.values():
            fourth |= missing
        return ScoredPlay(tuple(self.moves), self.points, self.left, Fits(above, below, fourth))

    def rest_laid(self) -> ScoredPlay:
        """Lay the remaining cards.

        Each joker goes last, where it brings most points onto the table.
        """
        self._lay_naturals()
        if not self.left.jokers:
            return self.play()
        ends = (laying.rest_laid() for laying in self._joker_uses())
        return max(ends, key=lambda play: play.points, default=self.play())

    def _lay_naturals(self) -> None:
        """Lay the natural cards. An ace goes below a 2 only when it has no better place."""
        while self._lay_off(ACES) or self._lay_run(ACES) or self._lay_any_set():
            pass
        while self.left.once & ACES and (self._lay_off(0) or self._lay_run(0)):
            pass

    def _joker_uses(self) -> Iterator["_Laying"]:
        """A copy for each way to play one joker. Places that make room for no other card are
        all alike, so one of them stands for the rest."""
        for piece in meld_pieces(self.left._replace(jokers=1, twice=0), _RULES):
            laying = self._copy()
            laying._note(self.melds, piece.meld)
            laying.melds += 1
            laying._made(piece.moves[0], piece.needs, table_points((piece.meld,)), piece.jokers)
            yield laying
        line, spare = lifted(self.left.once, True), []
        for index, (low, high) in self.runs.items():
            for place, beyond in ((high + 1, high + 2), (low - 1, low - 2)):
                if ACE <= place & 15 <= HIGH_ACE and high - low + 1 < LONGEST_RUN:
                    laying = self._copy()
                    laying.runs[index] = (min(low, place), max(high, place))
                    laying._made(LayOff(JOKER, index, low=place < low), 0, JOKER_POINTS, 1)
                    if line >> beyond & 1 or self.left.jokers > 1:
                        yield laying
                    else:
                        spare.append(laying)
        for index in list(self.fourths)[:1]:
            laying = self._copy()
            del laying.fourths[index]
            laying._made(LayOff(JOKER, index), 0, JOKER_POINTS, 1)
            spare.insert(0, laying)  # A full set offers the others nothing.
        yield from spare[:1]

    def _copy(self) -> "_Laying":
        other = copy(self)
        other.moves, other.runs, other.fourths = [*self.moves], {**self.runs}, {**self.fourths}
        return other

    def lay_set(self, cards: int) -> None:
        meld = tuple(each_card(cards))
        if len(meld) < LONGEST_SET:
            self.fourths[self.melds] = (EVERY_SUIT << meld[0].rank) - cards
        self._made(Lay(meld), cards, len(meld) * POINTS[meld[0]])
        self.melds += 1

    def _lay_any_set(self) -> bool:
        hand = self.left.once
        for index, missing in self.fourths.items():
            if hand & missing:
                card = next(each_card(hand & missing))
                del self.fourths[index]
                return self._made(LayOff(card, index), 1 << card, POINTS[card])
        if ranks := ranks_held(hand)[2]:
            self.lay_set(hand & (ranks & -ranks) * EVERY_SUIT)
        return bool(ranks)

    def _lay_off(self, barred: int) -> bool:
        line = lifted(self.left.once, True) & ~barred
        for index, (low, high) in self.runs.items():
            for place in (high + 1, low - 1) if high - low + 1 < LONGEST_RUN else ():
                if line >> place & 1:
                    card = card_of(place & 15, place >> 4)
                    self.runs[index] = (min(low, place), max(high, place))
                    return self._made(LayOff(card, index), 1 << card, _BY_PLACE[place & 15])
        return False

    def _lay_run(self, barred: int) -> bool:
        """Lay the highest run at its full length, if there is one."""
        if not (runs := in_runs(lifted(self.left.once, True) & ~barred)):
            return False
        high = runs.bit_length() - 1
        low = high - SHORTEST + 1
        while runs >> low - 1 & 1 and not (high & 15 == HIGH_ACE and (low - 1) & 15 == ACE):
            low -= 1
        places = range(low, high + 1)
        cards = tuple(card_of(place & 15, place >> 4) for place in places)
        self.runs[self.melds] = (low, high)
        self.melds += 1
        points = sum(_BY_PLACE[place & 15] for place in places)
        return self._made(Lay(cards), sum(1 << card for card in cards), points)

    def _made(self, move: Move, cards: int, points: int, jokers: int = 0) -> bool:
        self.moves.append(move)
        self.left = self.left.without(cards, jokers)
        self.points += points
        return True
