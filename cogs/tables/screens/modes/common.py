"""The buttons that a mode may ask for, and the text that several modes share."""

from enum import StrEnum

from cogs.framework import wording
from rummy_bot.engine.cards import JOKER, card_of
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words


class Control(StrEnum):
    """Each value names the button's label in the catalogues."""

    DRAW = "draw"
    TAKE = "take"
    PASS = "pass"
    CLAIM = "claim"
    MELD = "meld"
    LAY_OFF = "lay-off"
    SWAP = "swap"
    REGROUP = "regroup"
    DISCARD = "discard"
    DEADWOOD = "deadwood"
    KNOCK = "knock"
    BIG_GIN = "big-gin"
    DONE = "done"


def drawing(view: SeatView) -> list[Control]:
    """The buttons of a mode with a pile, until the player has a new card."""
    offered = view.draft and view.draft.phase is Phase.OFFER
    claim = [Control.CLAIM] if view.may_claim else []
    return [Control.PASS if offered else Control.DRAW, Control.TAKE, *claim]


def total(view: SeatView, seat: int) -> str:
    return str(view.match.totals[seat]).replace("-", "−")


def last_card(words: Words, turn: Turn) -> str | None:
    if len(turn.hand) == 1 and allows(turn, Discard(turn.hand[0])):
        return words("prompt-last-card", card=words.card(turn.hand[0]))
    return None


def short_opening(words: Words, turn: Turn) -> str | None:
    if not turn.laid or turn.opened:
        return None
    waiver = "no" if turn.others_opened else "yes"
    return words("prompt-keep-opening", points=turn.rules.opening - turn.laid, waiver=waiver)


def opening_figures(words: Words, view: SeatView) -> str | None:
    if view.seat in view.opened or not view.rules.opening:
        return None
    laid, minimum = view.draft.laid if view.draft else 0, view.rules.opening
    return words(
        "panel-opened" if laid >= minimum else "panel-opening", points=laid, minimum=minimum
    )


def melding_rules(words: Words, rules: Rules) -> list[str]:
    switches = [name for name, value in rules.spelt_out().items() if value is True]
    return [
        words("rules-opening", points=rules.opening),
        *([words("rules-swap")] if rules.jokers and rules.has_pile else []),
        *(words(f"rule-{wording.key(name)}-about") for name in switches),
        words("rules-draft"),
    ]


def going_out_rules(words: Words, rules: Rules) -> list[str | None]:
    joker = card_value(JOKER, rules) if rules.jokers else 0
    return [
        words(f"rules-scoring-{rules.scoring}"),
        words("rules-values", ace=card_value(card_of(1, 0), rules), joker=joker),
        words("rules-hand-romme", mode=rules.mode.value),
        words("rules-waiver") if rules.opening else None,
    ]
