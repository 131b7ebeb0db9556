"""The buttons that make moves: what each says, and whether it is green."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from cogs.framework import wording
from cogs.framework.components import Part, Style, button
from cogs.framework.custom_ids import custom_id
from cogs.framework.fitting import row_fits
from cogs.tables.ids import Action
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.panel.state import OBVIOUS, Page
from cogs.tables.screens import phrases
from cogs.tables.screens.modes import screens_of
from cogs.tables.screens.modes.common import ButtonKind
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.melds import Meld, cards_in
from rummy_bot.engine.modes import tried
from rummy_bot.engine.moves import (
    BigGin,
    Claim,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    LayOff,
    Move,
    Moves,
    Pass,
    Regroup,
    Swap,
    Take,
    Undo,
)
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.turn import Turn
from rummy_bot.locales import Words
from rummy_bot.model.stamp import Stamp
from rummy_bot.tables.player import selection
from rummy_bot.tables.player.finishing import can_finish
from rummy_bot.tables.player.offers import Offer, any_sound, bench_offers, offered, possible_swaps

_NAMES: dict[type, str] = {
    Draw: "draw",
    Take: "take",
    Pass: "pass",
    Claim: "claim",
    Lay: "meld",
    Regroup: "meld",
    Swap: "swap",
    LayOff: "lay-off",
    Discard: "discard",
    Knock: "knock",
    BigGin: "big-gin",
    Done: "done",
    Undo: "undo",
}
_BARE_MOVES: dict[ButtonKind, Move] = {
    ButtonKind.DRAW: Draw(),
    ButtonKind.PASS: Pass(),
    ButtonKind.BIG_GIN: BigGin(),
    ButtonKind.DONE: Done(),
}
_LAYING = (ButtonKind.MELD, ButtonKind.LAY_OFF, ButtonKind.SWAP)
_ASIDE = (ButtonKind.SWAP, ButtonKind.REGROUP)
_MOST_NAMED = 4  # A label names at most this many cards.


def button_for(moves: Moves) -> str:
    """The name of the button that plays these moves. If any of them is a meld, that is Meld."""
    return next(name for kind, name in _NAMES.items() if any(type(m) is kind for m in moves))


class MoveButton(NamedTuple):
    """A button whose label is chosen only when its row is laid out."""

    labels: tuple[str, ...]  # These go from the fullest to the shortest.
    target: str
    green: bool = False
    idle: bool = False  # It has nothing to play, so it may give its place to another.
    name: str = ""  # This is its label's name in the catalogues.
    why_grey: str = ""  # The panel's text gives this reason for a grey button that names cards.

    def as_button(self, label: str = "") -> Part:
        return button(
            label or self.labels[0], self.target, Style.GREEN if self.green else Style.GREY
        )


def in_one_row(buttons: Sequence[MoveButton], beside: Sequence[str] = ()) -> list[Part] | None:
    """The buttons with the fullest labels that fit in one row beside these others, if any do."""
    # The last label is the first to be shortened, so turn the row round: Meld gives way first.
    for labels in product(*(each.labels for each in reversed(buttons))):
        if row_fits((*labels, *beside)):
            return [
                each.as_button(label) for each, label in zip(buttons, labels[::-1], strict=True)
            ]
    return None


@dataclass(frozen=True)
class TurnButtons:
    """Makes the buttons with which one seat plays its turn."""

    inputs: PanelInputs

    @cached_property
    def main(self) -> list[MoveButton]:
        if self.inputs.state.bench:
            return self._tray()
        return [self._button(each) for each in self._kinds() if each not in _ASIDE]

    @cached_property
    def aside(self) -> list[MoveButton]:
        """The buttons that appear only when they can be used."""
        inputs, turn = self.inputs, self.inputs.playing
        if turn is None:
            return []
        if inputs.state.bench:
            return [self._plain("reset", Action.TRAY_RESET)]
        if inputs.helped:
            wanted = bool(possible_swaps(turn)) or self._advised("swap")
        else:
            wanted = turn.opened and JOKER in cards_in(turn.table)
        swaps = wanted and ButtonKind.SWAP in self._kinds()
        return [*([self._button(ButtonKind.SWAP)] if swaps else []), *self.pages()]

    def pages(self) -> list[MoveButton]:
        """The occasional buttons that open a page: Regroup and Joker."""
        turn, buttons = self.inputs.playing, []
        if turn is None or self.inputs.state.bench:
            return []
        if ButtonKind.REGROUP in self._kinds() and turn.opened and turn.table:
            buttons.append(self._button(ButtonKind.REGROUP))
        if next(selection.other_readings(turn), None):
            buttons.append(self._plain("joker", Action.PAGE, Page.JOKER))
        return buttons

    def undo(self) -> MoveButton:
        inputs, turn = self.inputs, self.inputs.view.draft
        stuck = turn is not None and not inputs.state.bench and not can_finish(turn)
        green = self._advised("undo") if inputs.state.advice else stuck
        count = inputs.state.undo_count(inputs.view)
        return MoveButton((inputs.words("button-undo"),), self._target(Action.UNDO, count), green)

    def _kinds(self) -> list[ButtonKind]:
        return screens_of(self.inputs.view.rules.mode).buttons(self.inputs.view)

    def _button(self, kind: ButtonKind) -> MoveButton:
        inputs, made = self.inputs, self._of_kind(kind)._replace(name=kind)
        if made.green or inputs.table.exercise:
            return made._replace(why_grey="")
        if made.why_grey and not (inputs.state.advice or inputs.table.lesson):
            return made
        return made._replace(labels=(self._named(kind, ()),), why_grey="")

    def _of_kind(self, kind: ButtonKind) -> MoveButton:
        inputs = self.inputs
        view, offers = inputs.view, inputs.offers
        match kind:
            case ButtonKind.DRAW | ButtonKind.PASS | ButtonKind.BIG_GIN | ButtonKind.DONE:
                return self._playing(_BARE_MOVES[kind])
            case ButtonKind.TAKE:
                return self._take()
            case ButtonKind.CLAIM | ButtonKind.BUY:
                target = self._target(Action.PLAY, write_move(Claim(view.seat or 0)))
                return MoveButton((self._named(kind, view.pile[:1]),), target, green=True)
            case ButtonKind.MELD:
                return self._laying(kind, offers.meld)
            case ButtonKind.LAY_OFF:
                return self._laying(kind, offers.lay_off)
            case ButtonKind.SWAP:
                return self._laying(kind, offers.swap)
            case ButtonKind.DISCARD:
                return self._discard()
            case ButtonKind.KNOCK:
                return self._knock()
            case ButtonKind.REGROUP:
                return self._plain(kind, Action.PAGE, Page.LIFT)
            case ButtonKind.DEADWOOD:
                return self._plain(kind, Action.EXPLAIN)

    def _target(self, action: Action, argument: object = "", stamp: Stamp | None = None) -> str:
        table = self.inputs.table
        return custom_id(table.id, action, argument, stamp or table.stamp)

    def _plain(self, name: str, action: Action, argument: str = "") -> MoveButton:
        target = custom_id(self.inputs.table.id, action, argument)
        return MoveButton((self.inputs.words(f"button-{name}"),), target)

    def _named(self, name: str, cards: Cards) -> str:
        words = self.inputs.words
        if not cards:
            return words(f"button-{name}")
        return wording.filled(
            words, f"button-{name}-card", {"card": phrases.on_button(words.cards(cards))}
        )

    def _advised(self, name: str) -> bool:
        advice = self.inputs.state.advice
        return advice is not None and button_for(advice.moves) == name

    def _is_green(self, name: str, offers: Sequence[Offer], *, invited: bool = True) -> bool:
        """Whether this button is green.

        A lesson or Suggest picks one button, and otherwise any move after which the turn can end is
        green.
        """
        inputs = self.inputs
        if inputs.state.advice:
            return self._advised(name)
        if inputs.table.exercise and name not in _LAYING:
            # Green would invite a move that fails the task, or give the answer away.
            return False
        if (lesson := inputs.table.lesson) is None:
            return invited and any_sound(offers)
        if not (turn := inputs.view.draft) or not lesson.move or button_for((lesson.move,)) != name:
            return False
        wanted = tried(turn, (lesson.move,))
        return wanted is not None and any(offer.after.hand == wanted.hand for offer in offers)

    def _playing(self, move: Move, cards: Cards = ()) -> MoveButton:
        turn, name = self.inputs.view.draft, _NAMES[type(move)]
        # A draw always leaves a way on, whatever card it brings.
        offers = offered(turn, (move,)) if turn else ()
        offers = tuple(each._replace(sound=True) for each in offers) if move == Draw() else offers
        green = self._is_green(name, offers, invited=not self._can_lay())
        return MoveButton(
            (self._named(name, cards),), self._target(Action.PLAY, write_move(move)), green
        )

    def _take(self) -> MoveButton:
        """The Take button. It takes the top card, unless Suggest has just named a deeper one."""
        advice = self.inputs.state.advice
        move = advice.moves[0] if advice else None
        if not isinstance(move, Take) or move.count == 1:
            top = self._playing(Take(), self.inputs.view.pile[:1])
            return top if top.green else top._replace(why_grey=self._why_no_take())
        words = self.inputs.words
        label = words("button-take-card", card=words("panel-cards", count=move.count))
        return MoveButton((label,), self._target(Action.PLAY, write_move(move)), green=True)

    def _why_no_take(self) -> str:
        words, turn = self.inputs.words, self.inputs.view.draft
        if turn is None or turn.top is None:
            return ""
        key = "grey-take-open" if turn.rules.opening and not turn.opened else "grey-take-play"
        return words(key, card=words.card(turn.top))

    def _can_lay(self) -> bool:
        offers = self.inputs.offers
        if self.inputs.state.selected:
            return any_sound((*offers.meld, *offers.lay_off, *offers.swap))
        return any_sound((*offers.meld, *(offers.lay_off if self.inputs.helped else ())))

    def _laying(self, name: ButtonKind, offers: tuple[Offer, ...]) -> MoveButton:
        inputs, turn = self.inputs, self.inputs.playing
        advice, cards = inputs.state.advice, inputs.state.cards
        if turn and advice and self._advised(name):
            labels = self._labels(name, turn, tried(turn, advice.moves) or turn)
            return MoveButton(labels, self._target(Action.ADVICE, name), green=True)
        if not (inputs.helped or cards or name is ButtonKind.MELD):
            # At a table without help, naming the card would give away that it fits.
            return MoveButton((self._named(name, ()),), self._target(Action[name.name], OBVIOUS))
        played = {offer.after.played for offer in offers}
        if turn is None or len(played) != 1:
            return MoveButton(
                (self._named(name, ()),), self._target(Action[name.name]), idle=not offers
            )
        target = self._target(Action[name.name], "" if cards else OBVIOUS)
        labels, green = self._labels(name, turn, offers[0].after), self._is_green(name, offers)
        why = "" if green else self._why_unsound(name, offers[0].after)
        return MoveButton(labels, target, green, why_grey=why)

    def _why_unsound(self, name: ButtonKind, after: Turn) -> str:
        """What would keep the turn from ending after this move."""
        words = self.inputs.words
        if not after.opened:
            return screens_of(after.rules.mode).why_unopened(words, after)
        if after.jokers_owed:
            return words("grey-joker")
        if after.owed_card:
            return words("grey-owed", card=words.card(after.owed_card))
        return words("grey-stuck", button=words(f"button-{name}"))

    def _labels(self, name: ButtonKind, turn: Turn, end: Turn) -> tuple[str, ...]:
        words, bare = self.inputs.words, self._named(name, ())
        cards, points = end.played[len(turn.played) :], end.laid - turn.laid
        if name is ButtonKind.MELD and points and turn.rules.opening and not turn.opened:
            return words("button-meld-card", card=points), bare
        if name is ButtonKind.SWAP or len(cards) == 1:
            return self._named(name, cards[:1]), bare
        counted = words(f"button-{name}-card", card=words("panel-cards", count=len(cards)))
        one_meld = name is ButtonKind.MELD and len(end.table) - len(turn.table) <= 1
        if not one_meld:
            return counted, bare
        named = [self._named(name, cards)] if len(cards) <= _MOST_NAMED else []
        if JOKER not in cards and end.table[-1].cards == cards and not self.inputs.spelt:
            named.append(words("button-meld-card", card=_in_short(words, end.table[-1])))
        return *named, counted, bare

    def _discard(self) -> MoveButton:
        inputs, offers = self.inputs, self.inputs.offers.discard
        selected, stamp = inputs.state.cards, inputs.table.stamp
        cards: Cards = selected if len(selected) == 1 else ()
        if offers and inputs.playing and not selected:
            cards = without(inputs.playing.hand, offers[0].after.hand)
        why = self._why_no_discard(cards[0]) if cards else ""
        green = self._is_green("discard", offers, invited=not why)
        # A card that the player selected means the same all through the turn.
        at = stamp.whole_turn if cards and selected else stamp
        target = self._target(Action.DISCARD, repr(cards[0]) if cards else "", at)
        return MoveButton((self._named("discard", cards),), target, green, why_grey=why)

    def _why_no_discard(self, card: Card) -> str:
        """What speaks against discarding this card, if anything does."""
        inputs, words, turn = self.inputs, self.inputs.words, self.inputs.playing
        assert turn is not None
        if not inputs.offers.discard:
            if card == turn.kept_card:
                return words("grey-taken", card=words.card(card))
            return words("grey-not-yet")
        if self._can_lay():
            return words("grey-skips")
        if throws_joker_away(card, inputs.offers.discard[0].after):
            return words("grey-joker-discard")
        if turn.rules.game.passes_up_win(turn, Discard(card)):
            return words("grey-gin")
        if inputs.offers.knock and not inputs.state.selected:
            return words("grey-plays-on")
        return screens_of(turn.rules.mode).better_discard(words, turn, card) or ""

    def _knock(self) -> MoveButton:
        inputs, offers = self.inputs, self.inputs.offers.knock
        selected = inputs.state.cards
        cards = without(inputs.view.hand, offers[0].after.hand) if offers else ()
        turn = inputs.playing
        asks = bool(turn and cards and turn.rules.game.passes_up_win(turn, Knock(*cards)))
        target = self._target(Action.KNOCK, repr(selected[0]) if len(selected) == 1 else "")
        labels = self._named("knock", cards), self._named("knock", ())
        green = self._is_green("knock", offers, invited=not asks)
        return MoveButton(labels, target, green, why_grey=inputs.words("grey-gin") if asks else "")

    def _tray(self) -> list[MoveButton]:
        inputs = self.inputs
        assert inputs.state.bench is not None
        melded, laid_off = bench_offers(inputs.state.bench, inputs.state.cards)
        return [
            MoveButton((self._named("meld", ()),), self._target(Action.TRAY_MELD), melded),
            MoveButton((self._named("lay-off", ()),), self._target(Action.TRAY_LAY_OFF), laid_off),
            self._plain("lift", Action.PAGE, Page.LIFT),
        ]


def throws_joker_away(card: Card, end: Turn) -> bool:
    """Whether this discard is of a joker, with cards still in the hand that could use it."""
    return card == JOKER and bool(end.hand)


def _in_short(words: Words, meld: Meld) -> str:
    """A meld without jokers, as 4–7♥ or 7♠♥♦."""
    first, *others = (phrases.on_button(words.card(card)) for card in meld.cards)
    if meld.is_run:
        return f"{first[:-1]}–{others[-1]}"
    return first + "".join(name[-1] for name in others)
