"""The rules of 500 Rum."""

from collections.abc import Iterator
from dataclasses import replace

from rummy_bot.engine.cards import ACE, DECK, Card, minus
from rummy_bot.engine.game import Game
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import SHORTEST, Melds, cards_in, extensions, possible_melds
from rummy_bot.engine.moves import Discard, Draw, Lay, LayOff, Moves, Take
from rummy_bot.engine.rules import LENGTH, MOST_HANDS_RULE, OFF, ON, Rules, target
from rummy_bot.engine.scoring import Ending, Result, Score, TurnEnd, hand_values
from rummy_bot.engine.turn import Phase, Turn, take

HIGH_ACE_POINTS = 15


class Rum500(Game):
    title = "500 Rum"
    house_rules = {
        "target": target((250, 500), 500),
        "length": LENGTH,
        "most_hands": MOST_HANDS_RULE,
        "must_use_pile": ON,
        "final_discard": OFF,
    }
    fixed = {"ace_high": True, "scoring": "laid"}
    moves = (Draw, Take, Lay, LayOff, Discard)
    pile_reach = 2 * len(DECK)  # No pile is longer, so every card of it can be taken.
    position_keys = ("laid",)

    def decks(self, seats: int) -> int:
        return 1 if seats <= 4 else 2

    def hand_size(self, match: Match) -> int:
        return 13 if match.seats == 2 else 7

    def begin_turn(self, turn: Turn, *, first: bool, passes: int) -> Turn:
        """There is no opening, so everyone may lay off from the start."""
        return replace(turn, was_opened=True)

    def playable_depths(self, turn: Turn) -> tuple[int, ...]:
        pile = enumerate(turn.within_reach if turn.phase is Phase.DRAW else (), 1)
        return tuple(count for count, card in pile if way_to_play(take(turn, count), card))

    def card_value(self, card: Card, rules: Rules) -> int:
        return HIGH_ACE_POINTS if card.rank == ACE else min(card.rank, 10)

    def table_points(self, melds: Melds) -> int:
        return table_points(melds)

    def result(self, end: TurnEnd) -> Result | None:
        """Each seat scores what it laid minus what it holds, and the best score wins the hand."""
        if not end.turn.hand:
            ending = Ending.HAND_EMPTY
        elif not end.stock:
            ending = Ending.STOCK_EMPTY
        elif end.stalled:
            ending = Ending.STALLED
        else:
            return None
        values = hand_values(end.hands, end.turn.rules)
        points = tuple(laid - held for laid, held in zip(end.laid, values, strict=True))
        winners = tuple(seat for seat, each in enumerate(points) if each == max(points))
        return Result(Score(ending, winners, points), end.hands, values, laid=end.laid)


GAME = Rum500()


def table_points(melds: Melds) -> int:
    """Cards score what they count in a hand, except that an ace below a 2 scores 1."""
    points = sum(HIGH_ACE_POINTS if c.rank == ACE else min(c.rank, 10) for c in cards_in(melds))
    return points - (HIGH_ACE_POINTS - 1) * sum(m.is_run and m.rank == ACE for m in melds)


def way_to_play(turn: Turn, card: Card) -> Moves:
    """The moves that get this card of the hand onto the table with the fewest others, so that the
    turn can still end. Empty if there are none."""
    most = len(turn.hand) - turn.rules.final_discard
    return next((moves for cards, moves in _ways(turn, card) if cards <= most), ())


def _ways(turn: Turn, card: Card) -> Iterator[tuple[int, Moves]]:
    """Each way to play the card, with the number of cards that it uses. No way has three layoffs,
    because three cards in a row could be laid as a meld."""
    rules = turn.rules
    for index, meld in enumerate(turn.table):
        if extensions(meld, card, rules):
            yield 1, (LayOff(card, index),)
    suited = [other for other in minus(turn.hand, (card,)) if other.suit == card.suit]
    for index, meld in enumerate(turn.table):
        for link in suited if meld.suit == card.suit else ():
            if any(extensions(longer, card, rules) for longer in extensions(meld, link, rules)):
                yield 2, (LayOff(link, index), LayOff(card, index))
    related = tuple(other for other in turn.hand if other.rank == card.rank or other in suited)
    for meld in possible_melds(related, rules):
        if len(meld.cards) == SHORTEST and card in meld.cards:
            yield SHORTEST, (Lay(meld.cards),)
