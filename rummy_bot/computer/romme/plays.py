"""What a draft can still put on the table, and the moves that do it.

The search works on masks and only proposes. The engine judges each play before it is made.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rummy_bot.computer.masks import Held
from rummy_bot.computer.packing import Packing, Piece, meld_pieces, packings
from rummy_bot.engine.cards import ACE, JOKER, Card, Cards, card_of
from rummy_bot.engine.laying import places_for
from rummy_bot.engine.melds import LONGEST_RUN, LONGEST_SET, Meld, extensions, last_place, swapped
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Discard, LayOff, Move, Moves, Swap
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Aces, Rules
from rummy_bot.engine.turn import Phase, Turn

_WORK = 12_000
_MOST_TRIES = 120
# A joker adds at most this much to an opening. As a king before an ace it also raises the ace.
_MOST_FOR_A_JOKER = {Aces.LOW: 11, Aces.HIGH: 11, Aces.CORNER: 20}
# Each meld on the table has a bit for every place that only one piece can fill.
_FIRST_PLACE, _PLACES = 65, 20
_CLEAN_RUN = 1 << 64  # This place is the opening's clean run.
_LOW_END, _HIGH_END, _JOKER_PLACES = 4, 5, 6  # Places 0 to 3 are a set's four suits.


class Play(NamedTuple):
    """Moves to the table after which the turn is over, or can be ended by a discard."""

    moves: Moves
    after: Turn
    discard: Card | None = None  # Hard chooses its discard together with the play.

    @property
    def goes_out(self) -> bool:
        return len(self.after.hand) <= 1

    @property
    def discards(self) -> Cards:
        kept = self.after.kept_card
        return tuple(card for card in dict.fromkeys(self.after.hand) if card != kept)


def options(turn: Turn, *, swaps: bool = True) -> list[Packing]:
    """The packings that look as if they would meet the turn's duties."""
    rules, held = turn.rules, Held.of(turn.hand)
    swaps = swaps and Swap in rules.game.moves
    additions: list[Piece] = []
    for index, meld in enumerate(turn.table):
        if held.jokers or held.once & wanted_by(meld, rules):
            additions += _swaps(meld, index, held.once, rules) if swaps else ()
    held_after = held._replace(jokers=held.jokers + len(additions))
    pieces = meld_pieces(held_after, rules)
    if pieces or turn.was_opened or turn.laid:
        for index, meld in enumerate(turn.table):
            if held_after.jokers or held.once & wanted_by(meld, rules):
                additions += _layoffs(meld, index, held_after, turn)
        pieces += additions
    if turn.lacks_clean_run:
        # The search then keeps a packing with a clean run even if one without is worth more.
        clean = (piece for piece in pieces if _is_own_clean_run(turn, piece))
        pieces = [*(piece._replace(needs=piece.needs | _CLEAN_RUN) for piece in clean), *pieces]
    ways = list(packings(held, pieces, _WORK))
    kept = turn.kept_card
    if rules.must_use_pile and kept is not None and kept != JOKER:
        ways = [way for way in ways if any(piece.needs >> kept & 1 for piece in way.pieces)]
    return ways if turn.opened else [way for way in ways if _may_open(turn, way)]


def _may_open(turn: Turn, way: Packing) -> bool:
    value = turn.laid + way.value
    if not value:
        return not way.pieces
    if not turn.others_opened and way.left.naturals <= 1:
        return True  # Going out needs neither the points nor a clean run.
    if turn.lacks_clean_run and not any(_is_own_clean_run(turn, piece) for piece in way.pieces):
        return False
    return value + _MOST_FOR_A_JOKER[turn.rules.aces] * way.left.jokers >= turn.rules.opening


def _is_own_clean_run(turn: Turn, piece: Piece) -> bool:
    return piece.value > 0 and piece.meld.is_clean_run


def wanted_by(meld: Meld, rules: Rules) -> int:
    """The natural cards that could be laid off on a meld, or stand where its jokers do."""
    return _wanted(meld.cards, meld.rank, meld.suit, rules.aces)


@lru_cache(maxsize=1 << 12)
def _wanted(cards: Cards, rank: int, suit: int | None, aces: Aces) -> int:
    if suit is None:
        places = [card_of(rank, each) for each in range(4)]
    else:
        above, below = _room(rank, len(cards), aces)
        ranks = (*below[:1], *range(rank, rank + len(cards)), *above[:1])
        places = [card_of(each, suit) for each in ranks]
    return Held.of(card for card in places if card not in cards).once


def _room(rank: int, length: int, aces: Aces) -> tuple[range, range]:
    """The free places above and below a run, the nearest first."""
    highest = min(last_place(aces), rank + LONGEST_RUN - 1)
    lowest = rank + length - LONGEST_RUN
    if aces is not Aces.CORNER:
        lowest = max(ACE, lowest)
    return range(rank + length, highest + 1), range(rank - 1, lowest - 1, -1)


def _place(index: int, place: int) -> int:
    return 1 << _FIRST_PLACE + _PLACES * index + place


def _swaps(meld: Meld, index: int, mask: int, rules: Rules) -> Iterator[Piece]:
    for place, held in enumerate(meld.cards):
        if held != JOKER:
            continue
        suits = range(4) if meld.suit is None else (meld.suit,)
        fitting = [card_of(meld.rank_at(place), suit) for suit in suits]
        fitting = [card for card in fitting if mask >> card & 1 and card not in meld.cards]
        for card in fitting:
            needs = 1 << card | _place(index, _JOKER_PLACES + place)
            needs |= 0 if meld.is_run else _place(index, card.suit)
            moves: Moves = (Swap(card, index),)
            before = meld
            if rules.strict_set_swap and len(fitting) == 2 and len(meld.cards) < LONGEST_SET:
                other = next(each for each in fitting if each != card)
                needs |= 1 << other | _place(index, _HIGH_END)
                moves, before = (LayOff(other, index), *moves), extensions(meld, other, rules)[0]
            try:
                yield Piece(needs, -1, 0, moves, swapped(before, card, rules), index)
            except Refusal:
                continue


def _layoffs(meld: Meld, index: int, held: Held, turn: Turn) -> Iterator[Piece]:
    """Each row of cards that can go onto one end of a meld, with jokers only to bridge gaps."""
    rules, counts = turn.rules, index >= turn.old_melds
    for end, row in _rows(meld, held, rules):
        longer, moves = meld, []
        for card in row:
            ends = extensions(longer, card, rules)
            if not ends:
                break
            low = end == _LOW_END and len(ends) == 2
            longer = ends[low]
            moves.append(LayOff(card, index, low))
        else:
            needs, _, jokers = Held.of(row)
            needs |= _place(index, end) | (0 if meld.is_run else _place(index, row[0].suit))
            value = longer.value - meld.value if counts else 0
            yield Piece(needs, jokers, value, tuple(moves), longer, index)


def _rows(meld: Meld, held: Held, rules: Rules) -> Iterator[tuple[int, Cards]]:
    if meld.suit is None:
        same = (card_of(meld.rank, suit) for suit in range(4))
        yield from ((_HIGH_END, (card,)) for card in same if held.once >> card & 1)
        return
    above, below = _room(meld.rank, len(meld.cards), rules.aces)
    for end, ranks in ((_HIGH_END, above), (_LOW_END, below)):
        row: list[Card] = []
        for rank in ranks:
            card = card_of(rank, meld.suit)
            if held.once >> card & 1:
                row.append(card)
                yield end, tuple(row)
            elif row.count(JOKER) < held.jokers:
                row.append(JOKER)
            else:
                break


def realise(turn: Turn, way: Packing, *, keep_jokers: bool = True) -> Play | None:
    """The packing as moves, if the engine allows them. Spare jokers are laid off if the turn
    requires it, if that goes out, or if `keep_jokers` is false."""
    draft = _Draft(turn)
    try:
        rest = draft.open_with(way.pieces)
        for piece in sorted(rest, key=lambda piece: piece.jokers):
            draft.make(*piece.moves)
        draft.shed_jokers(every_one=way.left.naturals <= 1 or not keep_jokers)
    except Refusal:
        return None
    play = Play(tuple(draft.moves), draft.turn)
    return play if draft.turn.phase is Phase.OVER or _can_end(play) else None


def _can_end(play: Play) -> bool:
    after, discards = play.after, play.discards
    return bool(discards) and (not after.events or allows(after, Discard(discards[0])))


class _Draft:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.moves: list[Move] = []

    def make(self, *moves: Move) -> None:
        for move in moves:
            self.turn = step(self.turn, move)
            self.moves.append(move)

    def open_with(self, pieces: tuple[Piece, ...]) -> list[Piece]:
        """Lay just enough to be allowed to swap and lay off, and return the other pieces."""
        rest = []
        for piece in sorted(pieces, key=lambda piece: (piece.jokers, -piece.value)):
            affordable = piece.jokers <= self.turn.hand.count(JOKER)
            if piece.value and affordable and not self.turn.opened:
                self.make(*piece.moves)
            else:
                rest.append(piece)
        while self.turn.laid and not self.turn.opened and self._shed_joker():
            pass
        return rest

    def shed_jokers(self, *, every_one: bool) -> None:
        while every_one or self.turn.jokers_owed or self.turn.kept_card == JOKER:
            if not self._shed_joker():
                return

    def _shed_joker(self) -> bool:
        turn = self.turn
        if JOKER not in turn.hand or (len(turn.hand) == 1 and turn.rules.final_discard):
            return False
        new_only = not turn.opened or (turn.jokers_owed and turn.rules.swap_into_new_meld)
        places = places_for(JOKER, turn.table, turn.rules, turn.old_melds if new_only else 0)
        if places:
            self.make(max(places, key=lambda m: places[m].value - turn.table[m.meld].value))
        return bool(places)


def completions(turn: Turn) -> Iterator[Turn]:
    """Drafts that this one can become and that can end, those with the fewest cards left first."""
    ways = sorted(options(turn), key=lambda way: (way.left.naturals, -way.value))
    plays = (realise(turn, way) for way in ways[:_MOST_TRIES])
    return (play.after for play in plays if play)
