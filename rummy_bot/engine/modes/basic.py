"""The rules of Basic Rummy, which is Rommé with one deck, fewer cards and other defaults."""

from dataclasses import replace

from rummy_bot.engine.match import Match
from rummy_bot.engine.modes.romme import HOUSE_RULES, Romme
from rummy_bot.engine.rules import OFF, HouseRule


class Basic(Romme):
    title = "Basic Rummy"
    house_rules = HOUSE_RULES | {
        "jokers": HouseRule((0, 2), 0),
        "opening": replace(HOUSE_RULES["opening"], default=0),
        "scoring": replace(HOUSE_RULES["scoring"], default="collect"),
        "must_use_pile": OFF,
        "ace_high": replace(OFF, matters=lambda rules: not rules.round_the_corner),
    }
    fixed = {}
    reshuffles = 5

    def decks(self, seats: int) -> int:
        return 1

    def hand_size(self, match: Match) -> int:
        return {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}[match.seats]


GAME = Basic()
