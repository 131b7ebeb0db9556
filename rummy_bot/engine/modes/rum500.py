"""The rules of 500 Rum."""

from collections.abc import Iterator
from dataclasses import replace

from rummy_bot.engine.cards import ACE, DECK, JOKER, Card, Cards, minus
from rummy_bot.engine.game import Game
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import SHORTEST, Meld, Melds, cards_in, extensions, possible_melds
from rummy_bot.engine.moves import Discard, Draw, Lay, LayOff, Moves, Take
from rummy_bot.engine.rules import LENGTH, MOST_HANDS_RULE, OFF, ON, HouseRule, Rules, target
from rummy_bot.engine.scoring import Ending, Result, Score, TurnEnd, hand_values
from rummy_bot.engine.turn import Phase, Turn, take

HIGH_ACE_POINTS = JOKER_POINTS = 15


class Rum500(Game):
    title = "500 Rum"
    house_rules = {
        "jokers": HouseRule((0, 2), 0),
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
        """Begin the turn as opened, because this game has no opening and everyone may lay off from
        the start.
        """
        return replace(turn, was_opened=True)

    def playable_depths(self, turn: Turn) -> tuple[int, ...]:
        pile = enumerate(turn.within_reach if turn.phase is Phase.DRAW else (), 1)
        return tuple(count for count, card in pile if way_to_play(take(turn, count), card))

    def card_value(self, card: Card, rules: Rules) -> int:
        return _points(card)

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
    low_aces = sum(meld.is_run and meld.cards[0].rank == ACE for meld in melds)
    return sum(map(_points, cards_in(melds))) - (HIGH_ACE_POINTS - 1) * low_aces


def _points(card: Card) -> int:
    if card == JOKER:
        return JOKER_POINTS
    return HIGH_ACE_POINTS if card.rank == ACE else min(card.rank, 10)


def way_to_play(turn: Turn, card: Card) -> Moves:
    """The moves that get this card of the hand onto the table with the fewest others, so that the
    turn can still end. Empty if there are none."""
    most = len(turn.hand) - turn.rules.final_discard
    return next((moves for cards, moves in _ways(turn, card) if cards <= most), ())


def _ways(turn: Turn, card: Card) -> Iterator[tuple[int, Moves]]:
    """Each way to play the card, with the number of cards that it uses, the fewest first. No way
    needs more than three layoffs, because a longer row holds a meld of its own."""
    related = tuple(
        other
        for other in turn.hand
        if JOKER in (card, other) or other.rank == card.rank or other.suit == card.suit
    )
    for links in range(SHORTEST if JOKER in related else SHORTEST - 1):
        for index, meld in enumerate(turn.table):
            for moves in _layoffs(turn, index, meld, card, minus(related, (card,)), links):
                yield links + 1, moves
    melds = (meld.cards for meld in possible_melds(related, turn.rules) if card in meld.cards)
    for cards in sorted(melds, key=len):
        yield len(cards), (Lay(cards),)


def _layoffs(
    turn: Turn, index: int, meld: Meld, card: Card, others: Cards, links: int
) -> Iterator[Moves]:
    """The ways to lay the card off on this meld after exactly `links` of the other cards."""
    if not links:
        if extensions(meld, card, turn.rules):
            yield (LayOff(card, index),)
        return
    for link in dict.fromkeys(others) if meld.suit == card.suit else ():
        for end, longer in enumerate(extensions(meld, link, turn.rules)):
            for rest in _layoffs(turn, index, longer, card, minus(others, (link,)), links - 1):
                yield LayOff(link, index, low=bool(end)), *rest
