"""The sentences that tell a player what to do next.

They are made from the buttons, so that the text and the green button speak of the same move.
"""

from collections.abc import Iterator
from enum import IntEnum, auto

from cogs.framework import wording
from cogs.tables.panel.actions import TurnButtons, button_for
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.screens.modes import screens_of
from cogs.tables.screens.modes.common import ButtonKind
from rummy_bot.computer.advice import Advice
from rummy_bot.engine.cards import JOKER, without
from rummy_bot.engine.moves import Discard, Knock, Lay, LayOff, Move, Regroup, Swap, Take
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.tables.player.finishing import can_end, can_finish
from rummy_bot.tables.player.offers import any_sound


class Need(IntEnum):
    """How much a sentence is needed. When lines run short, the later ones are left out."""

    ALWAYS = auto()
    MUCH = auto()
    SOME = auto()
    LITTLE = auto()


Sentence = tuple[Need, str | None]

_LAYING = (ButtonKind.MELD, ButtonKind.LAY_OFF, ButtonKind.SWAP)


def prompts(inputs: PanelInputs, buttons: TurnButtons, turn: Turn) -> list[Sentence]:
    words, state = inputs.words, inputs.state
    if state.bench:
        tray = words("prompt-tray", cards=words.cards(state.bench.tray))
        return [(Need.MUCH, selected(inputs) or tray), (Need.ALWAYS, words("prompt-tray-how"))]
    shown = (*buttons.main, *buttons.aside)
    green = [each.name for each in shown if each.green]
    reasons = [(Need.ALWAYS, why) for why in dict.fromkeys(each.why_grey for each in shown)]
    yours = (Need.ALWAYS, None if turn.drew or turn.events else words("prompt-turn"))
    if turn.phase is not Phase.PLAY:
        return [yours, (Need.ALWAYS, _drawing(inputs, turn, green)), *reasons]
    if not can_finish(turn):
        return [(Need.MUCH, selected(inputs)), (Need.ALWAYS, words("prompt-stuck")), *reasons]
    duty = screens_of(turn.rules.mode).duty(words, turn)
    if state.selected:
        step = _with_selection(inputs, turn, green)
        # While nothing is green, the duty is the best hint at which cards to select.
        if duty and (not green or (green == [ButtonKind.DISCARD] and len(turn.hand) == 1)):
            step = duty
        elif state.notice and not green:
            step = ""  # A refusal has its own advice.
        return [(Need.MUCH, selected(inputs)), (Need.ALWAYS, step), *reasons]
    drew = words("prompt-drew", card=words.card(turn.drawn)) if turn.drawn else None
    dealing = turn.rules.has_pile and not (turn.drew or turn.events)
    lays = any(name in _LAYING for name in green)
    return [
        yours,
        (Need.SOME, words("prompt-dealer") if dealing else None if turn.played else drew),
        (Need.ALWAYS if not lays else Need.MUCH, duty if not (lays and can_end(turn)) else None),
        (Need.ALWAYS, _obvious(inputs, turn, green) if lays or not duty else None),
        *reasons,
    ]


def selected(inputs: PanelInputs, unless_in: str = "") -> str | None:
    words, cards = inputs.words, inputs.state.cards
    if not cards or not inputs.playing or all(words.card(card) in unless_in for card in cards):
        return None
    return wording.filled(words, "panel-selected", {"cards": words.cards(cards)})


def opening(inputs: PanelInputs, turn: Turn) -> int:
    """The points with which the obvious Meld would open, if it would."""
    offers = inputs.offers.meld
    if turn.opened or not turn.rules.opening or inputs.state.selected or not any_sound(offers):
        return 0
    return offers[0].after.laid if offers[0].after.opened else 0


def _drawing(inputs: PanelInputs, turn: Turn, green: list[str]) -> str:
    words, top = inputs.words, inputs.words.card(turn.top) if turn.top else ""
    if turn.phase is Phase.OFFER:
        return words("prompt-offer", card=top)
    if ButtonKind.TAKE not in green:
        return words("prompt-draw")
    must_use = turn.rules.must_use_pile
    return words("prompt-draw-or-use" if must_use else "prompt-draw-or-take", card=top)


def _tap(inputs: PanelInputs, names: list[str]) -> str:
    words = inputs.words
    *first, last = (f"**{words(f'button-{name}')}**" for name in names)
    either = words("list-or", first=", ".join(first), last=last) if first else last
    return words("prompt-tap", buttons=either)


def _with_selection(inputs: PanelInputs, turn: Turn, green: list[str]) -> str:
    words = inputs.words
    if ButtonKind.SWAP in green and ButtonKind.LAY_OFF in green:
        return words("prompt-swap-or-lay-off")
    if ButtonKind.DRAW in green or ButtonKind.DONE in green:
        return words("prompt-more-cards-or", button=words(f"button-{green[0]}"))
    if green == [ButtonKind.DISCARD] and turn.rules.lays_melds:
        return words("prompt-discard-or-more")
    if green:
        return _tap(inputs, green)
    if inputs.offers.discard:
        return words("prompt-discard-or-other", card=words.cards(inputs.state.cards))
    return words("prompt-other-cards" if turn.rules.lays_melds else "prompt-one-card")


def _obvious(inputs: PanelInputs, turn: Turn, green: list[str]) -> str:
    """What to do while no card is selected."""
    words, offers = inputs.words, inputs.offers
    if ButtonKind.KNOCK in green:
        return words("prompt-knock")
    if ButtonKind.MELD in green and (ungrouped := _ungrouped(inputs)):
        return ungrouped
    if ButtonKind.MELD in green and turn.melds_due and not turn.opened:
        return words("prompt-contract-ready")
    if points := opening(inputs, turn):
        return words("prompt-can-open", points=points)
    if ButtonKind.SWAP in green:
        others = [name for name in green if name != ButtonKind.SWAP]
        if others == [ButtonKind.LAY_OFF]:
            return words("prompt-swap-or-lay-off")
        return f"{words('prompt-swap')} {_tap(inputs, green)}"
    if ButtonKind.DISCARD in green:
        card = words.cards(without(turn.hand, offers.discard[0].after.hand))
        return words("prompt-discard-or-other", card=card)
    if any(name in _LAYING for name in green):
        return _tap(inputs, green)
    # Without help the panel doesn't say which cards fit, and Lay off never offers a joker.
    may_fit = turn.opened and turn.table and (JOKER in turn.hand or not inputs.helped)
    if may_fit and turn.rules.has_pile:
        return words("prompt-lay-off-or-discard")
    return screens_of(turn.rules.mode).prompt(words, turn)


def _ungrouped(inputs: PanelInputs) -> str | None:
    """The melds that Meld would lay, unless the picture shows them as groups."""
    words, moves = inputs.words, inputs.offers.meld[0].moves
    melds = tuple(move.cards for move in moves if isinstance(move, Lay))
    if melds == inputs.layout.groups:
        return None
    return wording.filled(words, "prompt-meld-these", {"melds": "; ".join(map(words.cards, melds))})


def suggestions(inputs: PanelInputs, advice: Advice) -> Iterator[str]:
    words = inputs.words
    card = words.card(advice.card) if advice.card else ""
    what = words.listing(_described(inputs, move) for move in advice.moves)
    what = what[:1].upper() + what[1:]
    why = words(f"because-{wording.key(advice.reason)}", card=card, points=advice.points)
    tap = words("suggest-tap", button=words(f"button-{button_for(advice.moves)}"))
    yield f"💡 {what}: {why}. {tap}."
    yield f"💡 {what}: {why}."
    yield f"💡 {tap}: {why}."


def _described(inputs: PanelInputs, move: Move) -> str:
    words, name = inputs.words, button_for((move,))
    match move:
        case Lay(cards):
            return words("suggest-meld", cards=words.cards(cards))
        case Take(count) if count > 1:
            return words("suggest-take-deep", card=words.card(inputs.view.pile[count - 1]))
        case Regroup():
            return words("suggest-regroup")
        case LayOff(card) | Swap(card) | Discard(card) | Knock(card):
            return words(f"suggest-{name}", card=words.card(card))
    return words(f"suggest-{name}", card=words.cards(inputs.view.pile[:1]))
