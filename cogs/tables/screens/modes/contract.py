"""What Contract Rummy shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import ModeScreens
from renderers.scenes import Goal
from rummy_bot.computer.contract.melds import parts_made
from rummy_bot.engine.modes.contract import (
    CONTRACTS,
    NOTHING,
    must_lay_all,
    still_to_lay,
    takes_whole_hand,
)
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats

_PARTS = ("contract-set", "contract-run")


class ContractScreens(ModeScreens):
    def duty(self, words: Words, turn: Turn) -> str | None:
        if turn.new_melds and not turn.opened:
            return words("prompt-contract-rest", **still_to_lay(turn)._asdict())
        if turn.new_melds and must_lay_all(turn):
            return words("prompt-contract-all")
        return common.last_card(words, turn) or super().duty(words, turn)

    def why_unopened(self, words: Words, turn: Turn) -> str:
        return words("grey-contract", **still_to_lay(turn)._asdict())

    def claiming(self, words: Words, view: SeatView) -> str:
        left = view.rules.game.most_buys - view.bought[view.seat or 0]
        key = "panel-asked-to-buy" if view.claimed else "panel-may-buy"
        return words(key, card=words.card(view.pile[0]), left=left)

    def goals(self, words: Words, view: SeatView) -> tuple[Goal, ...]:
        """The contract's parts for the picture.

        One counts as made if the player has laid it or holds it.
        """
        due = view.melds_due or NOTHING
        missing = due.without(parts_made(due, view.hand, view.rules))
        parts = zip(_PARTS, CONTRACTS[view.match.hands_scored], missing, strict=True)
        return tuple(
            Goal(words(name), made=number < wanted - lacking)
            for name, wanted, lacking in parts
            for number in range(wanted)
        )

    def stakes(self, words: Words, view: SeatView) -> str | None:
        is_whole = takes_whole_hand(view.rules, view.match.hands_scored)
        return words("panel-whole-hand") if is_whole else None

    def turn_rules(self, words: Words) -> str:
        return words("rules-turn-contract")

    def finer_points(self, words: Words, rules: Rules) -> list[str]:
        return [
            words("rules-contract-after"),
            words("rules-contract-buy", most=rules.game.most_buys),
            *([words("rule-final-discard-about")] if rules.final_discard else []),
        ]

    def scoring_rules(self, words: Words, rules: Rules) -> list[str | None]:
        contracts = enumerate(CONTRACTS[: rules.most_hands or None], 1)
        return [
            words("rules-contract-list"),
            *(f"{n}. {words('contract-parts', **each._asdict())}" for n, each in contracts),
            words("rules-scoring-contract"),
        ]

    def feats(self, words: Words, stats: Stats, mode: Mode) -> str:
        return words("stats-points-a-hand", points=round(stats.points / max(1, stats.hands)))


SCREENS = ContractScreens()
