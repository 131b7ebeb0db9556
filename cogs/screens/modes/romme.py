"""What Rommé and Basic Rummy show."""

from cogs.screens.modes import common
from cogs.screens.modes.common import Control
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


def controls(view: SeatView) -> list[Control]:
    if view.draft is None or view.draft.phase is not Phase.PLAY:
        return common.drawing(view)
    # Even without Swap, Discard is one button further right than Take was.
    swap = [Control.SWAP] if view.rules.jokers else []
    return [Control.MELD, Control.LAY_OFF, *swap, Control.DISCARD]


def invited(turn: Turn, selected: int) -> tuple[Control, ...]:
    return common.for_selection(selected)


def prompt(words: Words, turn: Turn) -> str:
    rules = turn.rules
    if last_card := common.last_card(words, turn):
        return last_card
    if turn.jokers_owed:
        return words("prompt-joker-new-meld" if rules.swap_into_new_meld else "prompt-joker")
    if rules.must_use_pile and turn.kept_card:
        return words("prompt-use-taken", card=words.card(turn.kept_card))
    return common.short_opening(words, turn) or words(
        "prompt-play" if turn.opened else "prompt-meld"
    )


def figures(words: Words, view: SeatView, selected: Cards) -> str | None:
    return common.opening_figures(words, view)


def turn_rules(words: Words) -> str:
    return words("rules-turn-romme")


def finer_points(words: Words, rules: Rules) -> list[str]:
    return common.melding_rules(words, rules)


def scoring_rules(words: Words, rules: Rules) -> list[str | None]:
    return common.going_out_rules(words, rules)


def feats(words: Words, stats: Stats, mode: Mode) -> str:
    return words("stats-hand-rommes", count=stats.hand_rommes, mode=mode.value)
