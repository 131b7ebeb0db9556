"""The buttons that a mode may ask for, and what it shows unless it overrides that."""

from enum import StrEnum

from cogs.framework import wording
from renderers.scenes import Goal
from rummy_bot.engine.cards import JOKER, Card, Cards, card_of
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


class ButtonKind(StrEnum):
    """The panel's kinds of button. Each value names the button's label in the catalogues."""

    DRAW = "draw"
    TAKE = "take"
    PASS = "pass"
    CLAIM = "claim"
    BUY = "buy"
    MELD = "meld"
    LAY_OFF = "lay-off"
    SWAP = "swap"
    REGROUP = "regroup"
    DISCARD = "discard"
    DEADWOOD = "deadwood"
    KNOCK = "knock"
    BIG_GIN = "big-gin"
    DONE = "done"


class ModeScreens:
    """One mode's part of the messages. The defaults are Rommé's."""

    def buttons(self, view: SeatView) -> list[ButtonKind]:
        """The panel's actions, from left to right. Discard comes third, so that a second tap on
        Draw or Take can't hit it. The panel shows Swap and Regroup only when they are of use."""
        if view.draft is None or view.draft.phase is not Phase.PLAY:
            return drawing(view)
        return [ButtonKind.MELD, ButtonKind.LAY_OFF, ButtonKind.DISCARD, ButtonKind.SWAP]

    def duty(self, words: Words, turn: Turn) -> str | None:
        """What the player must do before the turn can end, or how they can go out."""
        if going_out := last_card(words, turn):
            return going_out
        if turn.jokers_owed:
            return words(
                "prompt-joker-new-meld" if turn.rules.swap_into_new_meld else "prompt-joker"
            )
        if turn.owed_card:
            return words("prompt-use-taken", card=words.card(turn.owed_card))
        return short_opening(words, turn)

    def prompt(self, words: Words, turn: Turn) -> str:
        """What to do after the draw, if there is nothing obvious to lay."""
        return words("prompt-discard")

    def why_unopened(self, words: Words, turn: Turn) -> str:
        """Why the melds of this draft don't open."""
        if turn.laid >= turn.rules.opening and turn.lacks_clean_run:
            return words("grey-clean-run")
        key = "grey-opening-clean" if turn.lacks_clean_run else "grey-opening"
        return words(key, points=turn.laid, minimum=turn.rules.opening)

    def claiming(self, words: Words, view: SeatView) -> str:
        """What a claim on the top discard would do, or that the player has made it."""
        claim = "panel-claimed" if view.claimed else "panel-may-claim"
        return words(claim, card=words.card(view.pile[0]))

    def goals(self, words: Words, view: SeatView) -> tuple[Goal, ...]:
        """The parts of what the player must lay in this hand, which the picture shows."""
        return ()

    def better_discard(self, words: Words, turn: Turn, card: Card) -> str | None:
        """A sentence on another card, if the rules make that one plainly better to discard."""
        return None

    def score(self, words: Words, view: SeatView, seat: int) -> str:
        """A seat's points, as the panel's text gives them where there is no picture."""
        return str(view.match.totals[seat]).replace("-", "−")

    def figures(self, words: Words, view: SeatView, selected: Cards) -> str | None:
        """The number that the player keeps an eye on, such as their deadwood."""
        if view.seat in view.opened:
            return None
        laid, minimum = view.draft.laid if view.draft else 0, view.rules.opening
        if view.draft.lacks_clean_run if view.draft else view.rules.clean_run:
            return words("panel-opening-clean", points=laid, minimum=minimum)
        if not minimum:
            return None
        return words(
            "panel-opened" if laid >= minimum else "panel-opening", points=laid, minimum=minimum
        )

    def stakes(self, words: Words, view: SeatView) -> str | None:
        """What is special about this hand. The panel always has room for it."""
        return None

    def turn_rules(self, words: Words) -> str:
        """How a turn goes."""
        return words("rules-turn-romme")

    def finer_points(self, words: Words, rules: Rules) -> list[str]:
        """The rest of the rules of play, a sentence or two for each."""
        switches = [name for name, value in rules.spelt_out().items() if value is True]
        return [
            words("rules-opening", points=rules.opening),
            *([words("rules-swap")] if rules.jokers and rules.has_pile else []),
            *(words(f"rule-{wording.key(name)}-about") for name in switches),
            words("rules-draft"),
        ]

    def scoring_rules(self, words: Words, rules: Rules) -> list[str | None]:
        """How a hand and a match are scored."""
        joker = card_value(JOKER, rules) if rules.jokers else 0
        return [
            words(f"rules-scoring-{rules.scoring}"),
            words("rules-values", ace=card_value(card_of(1, 0), rules), joker=joker),
            words("rules-hand-romme", mode=rules.mode.value),
            words("rules-waiver") if rules.opening or rules.clean_run else None,
        ]

    def feats(self, words: Words, stats: Stats, mode: Mode) -> str:
        """The line of a person's stats that is particular to the mode."""
        return words("stats-hand-rommes", count=stats.hand_rommes, mode=mode.value)


def drawing(view: SeatView) -> list[ButtonKind]:
    """The buttons of a mode with a pile, until the player has a new card."""
    offered = view.draft and view.draft.phase is Phase.OFFER
    claim = [claim_button(view)] if view.may_claim else []
    return [ButtonKind.PASS if offered else ButtonKind.DRAW, ButtonKind.TAKE, *claim]


def claim_button(view: SeatView) -> ButtonKind:
    return ButtonKind.BUY if view.bought else ButtonKind.CLAIM


def last_card(words: Words, turn: Turn) -> str | None:
    if len(turn.hand) == 1 and allows(turn, Discard(turn.hand[0])):
        return words("prompt-last-card", card=words.card(turn.hand[0]))
    return None


def short_opening(words: Words, turn: Turn) -> str | None:
    if not turn.laid or turn.opened:
        return None
    if turn.laid >= turn.rules.opening:
        return words("prompt-clean-run")
    waiver = "no" if turn.others_opened else "yes"
    return words("prompt-keep-opening", points=turn.rules.opening - turn.laid, waiver=waiver)
