"""What Contract Rummy shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import ModeScreens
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


class ContractScreens(ModeScreens):
    def duty(self, words: Words, turn: Turn) -> str | None:
        if turn.new_melds and not turn.opened:
            return words("prompt-contract-rest", **still_to_lay(turn)._asdict())
        if turn.new_melds and must_lay_all(turn):
            return words("prompt-contract-all")
        return common.last_card(words, turn) or super().duty(words, turn)

    def stakes(self, words: Words, view: SeatView) -> str | None:
        """The contract, with a tick for each part that the player has laid or could lay."""
        contract = CONTRACTS[view.match.hands_scored]
        missing = still_to_lay(view.draft) if view.draft else contract
        if view.seat in view.opened or missing == NOTHING:
            return words("contract-down", parts=words("contract-parts", **contract._asdict()))
        missing = missing.without(parts_made(missing, view.hand, view.rules))
        parts = [
            f"{'✓' if number < wanted - lacking else '○'} {words(name)}"
            for name, wanted, lacking in zip(_PARTS, contract, missing, strict=True)
            for number in range(wanted)
        ]
        said = words("contract-progress", parts=", ".join(parts))
        whole = takes_whole_hand(view.rules, view.match.hands_scored)
        return f"{said} {words('contract-whole')}" if whole else said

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


_PARTS = ("contract-set", "contract-run")
SCREENS = ContractScreens()
