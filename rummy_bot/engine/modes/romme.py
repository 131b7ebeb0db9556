"""The rules of Rommé."""

from dataclasses import replace

from rummy_bot.engine.cards import ACE, JOKER, Card
from rummy_bot.engine.game import Game
from rummy_bot.engine.rules import LENGTH, MOST_HANDS_RULE, OFF, ON, HouseRule, Rules, target
from rummy_bot.engine.scoring import Result, TurnEnd, collected

_OFF_WITH_JOKERS = replace(OFF, matters=lambda rules: rules.jokers > 0)

HOUSE_RULES = {
    "jokers": HouseRule((2, 4, 6), 6),
    "opening": HouseRule((0, 30, 35, 40, 42, 45, 50, 51), 40),
    "scoring": HouseRule(("penalty", "collect"), "penalty"),
    "target": target((250, 500, 1000), 500),
    "length": LENGTH,
    "most_hands": MOST_HANDS_RULE,
    "joker_penalty": HouseRule(
        (20, 25, 30, 50), 20, matters=lambda rules: rules.jokers > 0 and rules.lowest_wins
    ),
    "must_use_pile": ON,
    "final_discard": OFF,
    "dealer_starts": OFF,
    "clean_run": OFF,
    "round_the_corner": OFF,
    "one_joker_limit": _OFF_WITH_JOKERS,
    "two_joker_limit": replace(
        OFF, matters=lambda rules: rules.jokers > 0 and not rules.one_joker_limit
    ),
    "swap_into_new_meld": _OFF_WITH_JOKERS,
    "strict_set_swap": _OFF_WITH_JOKERS,
    "hand_romme_first": OFF,
    "cut_joker": _OFF_WITH_JOKERS,
    "tapping": replace(OFF, least_seats=3),
}
_TARGET_TO_COLLECT = target((100, 250, 500), 100)


class Romme(Game):
    """With the scoring `collect`, the winner scores the others' cards, and aces and jokers count
    less."""

    title = "Rommé"
    house_rules = HOUSE_RULES | {"hand_size": HouseRule((13, 14), 13)}
    fixed = {"ace_high": True}
    reshuffles = 1

    def house_rule(self, name: str, rules: Rules) -> HouseRule:
        if name == "target" and rules.scoring == "collect":
            return _TARGET_TO_COLLECT
        return self.house_rules[name]

    def card_value(self, card: Card, rules: Rules) -> int:
        if card.rank > ACE:
            return min(card.rank, 10)
        if rules.scoring == "collect":
            return 15 if card == JOKER else 1
        return super().card_value(card, rules)

    def went_out(self, end: TurnEnd) -> Result:
        result = super().went_out(end)
        return collected(result) if end.turn.rules.scoring == "collect" else result


GAME = Romme()
