"""The questions that every mode answers, with the answers that most of them give.

A mode is a subclass in `modes/` that overrides what it does differently.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rummy_bot.engine import laying, scoring
from rummy_bot.engine.cards import ACE, JOKER, Card, Cards
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import LONGEST_SET, SHORTEST, Contract, Melds
from rummy_bot.engine.moves import Discard, Draw, Knock, Lay, LayOff, Move, Swap, Take
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import HouseRule, Rules
from rummy_bot.engine.scoring import Result, TurnEnd
from rummy_bot.engine.turn import Phase, Turn, draw, require_no_card_yet, take, throw


class Game:
    """One mode's rules. It keeps no state: the table's house rules come with each question."""

    title: str  # The command line shows this; Discord takes the name from the catalogues.
    house_rules: Mapping[str, HouseRule]
    fixed: Mapping[str, Any] = {}  # These fields of `Rules` have a value that no host can change.
    seats = range(2, 7)
    moves: tuple[type[Move], ...] = (Draw, Take, Lay, LayOff, Swap, Discard)
    pile_reach = 1  # This many cards at the top of the pile are face up and can be taken.
    reshuffles = 0  # The pile becomes a new stock at most this often in a hand.
    shortest_run = SHORTEST
    swaps_in_sets = True  # If not, a joker can be swapped only out of a run.
    most_buys = 0  # If set, a claim also brings a card of the stock, at most this often in a hand.
    hands_in_match = 0  # If set, a match is this many hands, and has no `length` or `target`.
    position_keys: tuple[str, ...] = ()  # A record's position has these keys only in this mode.

    def house_rule(self, name: str, rules: Rules) -> HouseRule:
        """The values on offer for a house rule, which may depend on the rules listed before it."""
        return self.house_rules[name]

    # The deal

    def decks(self, seats: int) -> int:
        return 2

    def hand_size(self, match: Match) -> int:
        """How many cards each player gets in the match's next hand."""
        return match.rules.hand_size

    def position_fault(self, hands: tuple[Cards, ...], table: Melds) -> str | None:
        """Why a record's position can't occur in this mode, if it can't."""
        return None

    # Melds and the opening

    def set_fault(self, cards: Cards) -> RuleCode | None:
        """Why these cards of one rank, with any jokers, are no set. None means that they are."""
        naturals = [card for card in cards if card != JOKER]
        if len(set(naturals)) < len(naturals):
            return RuleCode.SET_REPEATS_SUIT
        return RuleCode.SET_TOO_LONG if len(cards) > LONGEST_SET else None

    def contract(self, hands_scored: int) -> Contract | None:
        """The only melds that may be laid in this hand of a match, or None if any may be."""
        return None

    def opens(self, turn: Turn) -> bool:
        """Whether the melds laid in this turn are enough to open with."""
        return _meets_minimum(turn) and not turn.lacks_clean_run

    def require_opened(self, turn: Turn) -> None:
        """Refuses a move that only a player who has opened may make."""
        if not turn.opened:
            raise _short_of_opening(turn, RuleCode.NOT_OPENED)

    def require_whole_opening(self, turn: Turn) -> None:
        """Refuses to end a turn that has laid melds without opening. The minimum is waived for a
        player who goes out before anyone else has opened."""
        if turn.laid and not turn.opened and (turn.hand or turn.others_opened):
            raise _short_of_opening(turn, RuleCode.OPENING_TOO_LOW)

    # A turn

    def begin_turn(self, turn: Turn, *, first: bool, passes: int) -> Turn:
        """The turn as it begins. `turn` is the usual one, which begins with a draw or a take."""
        if first and turn.rules.dealer_starts:
            return replace(turn, phase=Phase.PLAY, top=None)
        return turn

    def step(self, turn: Turn, move: Move) -> Turn:
        """The draft after one of the mode's `moves`, or a `Refusal`."""
        match move:
            case Draw():
                require_no_card_yet(turn)
                return draw(turn)
            case Take(count):
                return take(turn, count)
            case Lay():
                return laying.out_if_empty(laying.lay(turn, move))
            case LayOff():
                return laying.out_if_empty(laying.lay_off(turn, move))
            case Swap():
                return laying.swap(turn, move)
            case Discard(card):
                return laying.judged(throw(turn, card))
        raise Refusal(RuleCode.NOT_IN_THIS_GAME)

    def needs_final_discard(self, turn: Turn) -> bool:
        """Whether the player's last card may only be discarded."""
        return turn.rules.final_discard

    def allows_claims(self, match: Match) -> bool:
        """Whether discards can be claimed in the match's next hand."""
        return match.rules.tapping

    def playable_depths(self, turn: Turn) -> tuple[int, ...]:
        """Where the pile is spread out, how many cards can be taken so that the deepest of them
        can then be played."""
        return ()

    def best_knock(self, turn: Turn) -> Knock:
        """The knock to play when the player names no card. It may still be refused."""
        raise Refusal(RuleCode.NOT_IN_THIS_GAME)

    def passes_up_win(self, turn: Turn, move: Discard | Knock) -> bool:
        """Whether the player could end the hand for more points than with this move."""
        return False

    # Scoring

    def card_value(self, card: Card, rules: Rules) -> int:
        """The points that a card costs when it is left in the hand."""
        if card == JOKER:
            return rules.joker_penalty
        return 11 if card.rank == ACE else min(card.rank, 10)

    def table_points(self, melds: Melds) -> int:
        """What these melds score for the players who laid them."""
        return 0

    @property
    def scores_melds(self) -> bool:
        """Whether a deal counts what each seat has laid. Its scores can then be negative."""
        return "laid" in self.position_keys

    def result(self, end: TurnEnd) -> Result | None:
        """The hand's result, if this turn has ended it."""
        if not end.turn.hand:
            return self.went_out(end)
        if end.stalled or not (end.stock or end.can_reshuffle):
            return scoring.void(end.hands, end.turn.rules)
        return None

    def went_out(self, end: TurnEnd) -> Result:
        """Each loser scores their own cards, doubled if the winner laid all theirs in one turn."""
        turn = end.turn
        at_once = turn.laid > 0 and not turn.was_opened
        doubled = at_once and not (turn.rules.hand_romme_first and turn.others_opened)
        return scoring.went_out(end.hands, turn, doubled=doubled)

    def conclude(self, match: Match) -> Match:
        """The match with its winners, after its last hand."""
        return replace(match, winners=match.leaders)


def _meets_minimum(turn: Turn) -> bool:
    return turn.laid > 0 and turn.laid >= turn.rules.opening


def _short_of_opening(turn: Turn, code: RuleCode) -> Refusal:
    if _meets_minimum(turn):
        return Refusal(RuleCode.NO_CLEAN_RUN)
    return Refusal(code, points=turn.laid, minimum=turn.rules.opening)
