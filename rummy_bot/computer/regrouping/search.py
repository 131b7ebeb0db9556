"""Can the table take these cards? An exact search, bounded by a count of its steps.

It works as a person does. The cards lie in a tray; the most awkward one goes into a meld, and a
table meld that is robbed for it spills its other cards into the tray, until the tray is empty.
Dead ends are remembered, and a branch is dropped once more cards need a joker than there are
jokers. A limit on the melds robbed makes it quick, and without one a failure is a proof.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from rummy_bot.computer.masks import NATURALS
from rummy_bot.computer.regrouping.pieces import (
    BEYOND_ONE_JOKER,
    BITS,
    HALF,
    SmallMeld,
    bag_of,
    homes,
    merged,
    pieces_by_card,
    without,
)
from rummy_bot.engine.cards import JOKER, Cards
from rummy_bot.engine.melds import most_jokers
from rummy_bot.engine.rules import Rules

BareTable = tuple[Cards, ...]  # These are valid melds, with their cards in any order.

ANY = -1  # As `robs` this means no limit, because counting down from it never reaches zero.

_meld_bag = lru_cache(maxsize=1 << 12)(bag_of)


class OutOfSteps(Exception):
    """The search has used its steps, and doesn't know whether a table exists."""


class Search:
    """A search for a table. All calls of `find` share one budget of steps.

    The arguments that pass between its methods are plain integers, for speed:

    - `left` is the bag of every card not yet placed, and `jokers` counts such jokers;
    - of those, the `tray` must be placed and the `spare` ones may be; the rest lie in the melds
      that have a bit in `intact`, of which `robs` more may be robbed;
    - `free` jokers lie in no intact meld, and `owed` ones, wherever they lie, still need room.
    """

    def __init__(self, rules: Rules, steps: int) -> None:
        self.rules = rules
        self.steps = steps
        self._pieces = pieces_by_card(most_jokers(rules))
        self._survey(())

    def find(
        self, table: BareTable, cards: Cards, spare: Cards = (), robs: int = ANY
    ) -> BareTable | None:
        """Melds that hold the table, the cards and any of the spare ones, or None."""
        if table != self._table:
            self._survey(table)
        (tray, due), (extra, wild) = bag_of(cards), bag_of(spare)
        left = merged(self._bag, merged(tray, extra))
        owed, intact = self._jokers + due, (1 << len(table)) - 1
        self._placed: list[SmallMeld] = []
        if not self._place(left, owed + wild, tray, extra, due + wild, owed, intact, robs):
            return None
        melds = [meld for number, meld in enumerate(table) if self._kept >> number & 1]
        over = owed - sum(m.count(JOKER) for m in melds) - sum(p.jokers for p in self._placed)
        for piece in self._placed:
            added = max(0, min(over, piece.room - piece.jokers))
            over -= added
            melds.append(piece.naturals + (JOKER,) * (piece.jokers + added))
        return tuple(melds)

    def gentlest(
        self, table: BareTable, cards: Cards, spare: Cards, limits: Iterable[int]
    ) -> BareTable | None:
        """Call `find` with each limit on the number of melds robbed, and return the first table.

        None means that there is no such table, or that the steps ran out.
        """
        with suppress(OutOfSteps):
            for robs in limits:
                if (found := self.find(table, cards, spare, robs)) is not None:
                    return found
        return None

    def _survey(self, table: BareTable) -> None:
        self._table = table
        self._melds = {1 << number: _meld_bag(meld) for number, meld in enumerate(table)}
        self._holders = dict.fromkeys((*BITS, 1 << JOKER), 0)
        self._dead_ends: set[tuple[int, ...]] = set()
        self._bag = self._jokers = self._kept = 0
        for (bit, (bag, jokers)), meld in zip(self._melds.items(), table, strict=True):
            self._bag = merged(self._bag, bag)
            self._jokers += jokers
            for card in meld:
                self._holders[1 << card] |= bit

    def _place(
        self,
        left: int,
        jokers: int,
        tray: int,
        spare: int,
        free: int,
        owed: int,
        intact: int,
        robs: int,
    ) -> bool:
        """Empty the tray, starting with its most awkward card."""
        if not robs and intact:
            # The rest of the table is out of reach, and forgetting it sharpens the bound.
            owed = max(0, owed - jokers + free)
            found = self._place(merged(tray, spare), free, tray, spare, free, owed, 0, 0)
            self._kept = intact
            return found
        if not tray:
            return self._house_jokers(left, jokers, spare, free, owed, intact, robs)
        # Without a limit, it makes no difference which of the cards still lie in melds.
        state = (
            (left, jokers, spare, owed) if robs < 0 else (left, jokers, spare, owed, intact, robs)
        )
        if state in self._dead_ends:
            return False
        self.steps -= 1
        if self.steps < 0:
            raise OutOfSteps
        card = _most_awkward(left, jokers, tray, spare)
        if not card:
            return False
        lacking, twins, elsewhere = ~left, left >> HALF, ~tray
        pieces = [piece for piece in self._pieces[jokers][card] if not piece[0] & lacking]
        if intact:
            pieces.sort(key=lambda p: (p[0] & elsewhere).bit_count() + p[2] + 3 * (p[2] > free))
        for piece in pieces:
            _, others, wild, room, _ = piece
            still_owed = owed - room if owed > room else 0
            after = left & others | twins
            if self._gather(
                piece, after, jokers - wild, tray, spare, free - wild, still_owed, intact, robs
            ):
                self._placed.append(piece)
                return True
        self._dead_ends.add(state)
        return False

    def _gather(
        self,
        piece: SmallMeld,
        left: int,
        jokers: int,
        tray: int,
        spare: int,
        free: int,
        owed: int,
        intact: int,
        robs: int,
    ) -> bool:
        """Bring what the piece lacks into the tray, take the piece out, and go on."""
        if missing := piece[0] & ~tray:
            wanted = missing & -missing
            if spare & wanted:
                fuller, rest = tray | BITS[wanted], without(spare, BITS[wanted])
                if self._gather(piece, left, jokers, fuller, rest, free, owed, intact, robs):
                    return True
        elif free < 0:
            wanted = 1 << JOKER
        else:
            tray = tray & piece[1] | tray >> HALF
            return self._place(left, jokers, tray, spare, free, owed, intact, robs)
        holders = robs and self._holders[wanted] & intact
        while holders:
            meld = holders & -holders
            bag, wild = self._melds[meld]
            fuller = tray | bag | (tray & bag) << HALF
            if self._gather(
                piece, left, jokers, fuller, spare, free + wild, owed, intact ^ meld, robs - 1
            ):
                return True
            # Without a limit, the other holders can still be robbed later.
            holders = 0 if robs < 0 else holders ^ meld
        return False

    def _house_jokers(
        self, left: int, jokers: int, spare: int, free: int, owed: int, intact: int, robs: int
    ) -> bool:
        """Place the last jokers, by robbing a table meld or making a meld of spare cards."""
        if owed <= jokers - free:
            self._kept = intact
            return True
        for meld, (bag, wild) in self._melds.items():
            if meld & intact:
                if self._place(
                    left, jokers, bag, spare, free + wild, owed, intact ^ meld, robs - 1
                ):
                    return True
                if robs < 0:
                    return False
        return any(
            self._place(left, jokers, card, without(spare, card), free, owed, intact, robs)
            for card in BITS.values()
            if card & spare
        )


def _most_awkward(left: int, jokers: int, tray: int, spare: int) -> int:
    """The bit of the tray's card that fits the fewest melds, or 0 if the jokers are too few."""
    homeless, twin_homeless, easy = homes(left)
    if spare:
        due = ~spare | left >> HALF & ~(spare >> HALF)
        homeless, twin_homeless = homeless & due, twin_homeless & ~spare
    needy = unmet = (homeless | twin_homeless) & NATURALS
    while unmet:
        if not jokers:
            return 0
        jokers -= 1
        unmet &= BEYOND_ONE_JOKER[unmet & -unmet]
    tray &= NATURALS
    cards = tray & needy or tray & ~easy or tray
    return cards & -cards
