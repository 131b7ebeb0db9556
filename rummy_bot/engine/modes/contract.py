"""The rules of Contract Rummy, in which each of seven hands says which melds a player must lay."""

from rummy_bot.engine import laying, scoring
from rummy_bot.engine.cards import ACE, JOKER, Card, Cards
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.game import Game
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import SHORTEST, Contract
from rummy_bot.engine.moves import Lay, LayOff, Move, Swap
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import MOST_HANDS_RULE, OFF, HouseRule, Rules
from rummy_bot.engine.scoring import Result, TurnEnd
from rummy_bot.engine.turn import Turn

SET_SIZE, RUN_SIZE = SHORTEST, 4  # A set and a run have at least this many cards.
_ACE_OR_JOKER = 15


CONTRACTS = tuple(map(Contract._make, ((2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))))
NOTHING = Contract(0, 0)
_HAND_SIZES = (10, 10, 10, 10, 12, 12, 12)


def least_cards(contract: Contract) -> int:
    return contract.sets * SET_SIZE + contract.runs * RUN_SIZE


def still_to_lay(turn: Turn) -> Contract:
    return turn.melds_due or NOTHING


def takes_whole_hand(rules: Rules, hands_scored: int) -> bool:
    """Whether this is the hand whose contract must take every card that the player holds."""
    return rules.whole_last_hand and hands_scored == len(CONTRACTS) - 1


def must_lay_all(turn: Turn) -> bool:
    return not turn.was_opened and takes_whole_hand(turn.rules, turn.hands_scored)


class ContractRummy(Game):
    title = "Contract Rummy"
    house_rules = {
        "jokers": HouseRule((2, 4, 6), 4),
        "most_hands": HouseRule((0, 1, 3, 5), 0, span=MOST_HANDS_RULE.span),
        "final_discard": OFF,
        "whole_last_hand": OFF,
    }
    fixed = {"ace_high": True, "tapping": True, "length": "contracts"}
    reshuffles = 5
    shortest_run = RUN_SIZE
    swaps_in_sets = False
    most_buys = 3
    hands_in_match = len(CONTRACTS)
    position_keys = ("bought",)

    def hand_size(self, match: Match) -> int:
        return _HAND_SIZES[match.hands_scored]

    def set_fault(self, cards: Cards) -> RuleCode | None:
        return None

    def contract(self, hands_scored: int) -> Contract:
        return CONTRACTS[hands_scored]

    def opens(self, turn: Turn) -> bool:
        return still_to_lay(turn) == NOTHING

    def require_opened(self, turn: Turn) -> None:
        if (missing := still_to_lay(turn)) != NOTHING:
            raise Refusal(RuleCode.CONTRACT_INCOMPLETE, **missing._asdict())

    def require_whole_opening(self, turn: Turn) -> None:
        if turn.new_melds:
            self.require_opened(turn)
            if must_lay_all(turn) and turn.events[-1].kind is EventKind.DISCARD:
                raise Refusal(RuleCode.WHOLE_HAND_NEEDED)

    def step(self, turn: Turn, move: Move) -> Turn:
        if isinstance(move, Lay):
            after = laying.lay(turn, move)
            if turn.opened:
                raise Refusal(RuleCode.CONTRACT_LAID)
            if min(still_to_lay(after)) < 0:
                raise Refusal(RuleCode.NOT_IN_CONTRACT, **still_to_lay(turn)._asdict())
            return laying.out_if_empty(after)
        after = super().step(turn, move)
        if isinstance(move, LayOff | Swap) and move.meld < turn.old_melds and must_lay_all(turn):
            raise Refusal(RuleCode.WHOLE_HAND_NEEDED)
        return after

    def needs_final_discard(self, turn: Turn) -> bool:
        return turn.rules.final_discard and not takes_whole_hand(turn.rules, turn.hands_scored)

    def allows_claims(self, match: Match) -> bool:
        """Whether discards can be bought.

        Where the contract must take the whole hand, buys would leave most hands void.
        """
        return not takes_whole_hand(match.rules, match.hands_scored)

    def card_value(self, card: Card, rules: Rules) -> int:
        return _ACE_OR_JOKER if card == JOKER or card.rank == ACE else min(card.rank, 10)

    def went_out(self, end: TurnEnd) -> Result:
        return scoring.went_out(end.hands, end.turn, doubled=False)


GAME = ContractRummy()
