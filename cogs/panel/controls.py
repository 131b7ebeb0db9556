"""The panel's buttons and menus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cogs.panel.state import Page, PanelState, Question, write_pick
from cogs.screens import phrases
from cogs.screens.modes import screens_of
from cogs.screens.modes.common import Control
from cogs.transport.components import (
    MENU_OPTIONS,
    Part,
    Style,
    button,
    gap,
    menu,
    option,
    row,
    rows,
)
from cogs.transport.custom_ids import Action, custom_id
from rummy_bot.computer.planner import split_into_melds
from rummy_bot.engine.cards import Card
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
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.tables.player.hand_layout import HandLayout, Pick
from rummy_bot.tables.player.selection import other_readings
from rummy_bot.tables.player.table_view import TableView

MOST_CARD_BUTTONS = 15
_MOST_ANSWER_BUTTONS = 12
_RED_SUITS = (1, 2)
# Some phones draw ♥ and ♦ as red emoji whatever we ask, which a red button would swallow.
_HOLLOW = str.maketrans("♥♦", "♡♢", "\ufe0e")
_LABELS: dict[type, str] = {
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

_BARE_MOVES: dict[Control, Move] = {
    Control.DRAW: Draw(),
    Control.PASS: Pass(),
    Control.BIG_GIN: BigGin(),
    Control.DONE: Done(),
}
Rows = list[Part | None]


def button_for(moves: Moves) -> str:
    """The name of the button that plays these moves: Meld if any is one, and so on."""
    return next(name for kind, name in _LABELS.items() if any(type(m) is kind for m in moves))


@dataclass(frozen=True, slots=True)
class Controls:
    words: Words
    table: TableView
    view: SeatView
    state: PanelState
    layout: HandLayout

    def of_page(self, *, expired: bool) -> Rows:
        state = self.state
        if state.question:
            return [*self._answers(state.question), self.back()]
        if state.page is Page.PLACE:
            return self._places()
        if state.page is Page.LIFT:
            return [*self._liftable(), self.back()]
        if state.page is not Page.HAND:
            return self._more()
        last = (
            row(self._plain("refresh", Action.HAND, style=Style.BLUE))
            if expired
            else self._jokers()
        )
        # The gap keeps Discard off Undo when it wraps on a narrow phone.
        return [*self._cards(), row(*self._actions()), gap(), self._tools(), last]

    def back(self) -> Part | None:
        return row(self._plain("back", Action.PAGE, Page.HAND))

    def _plain(
        self, name: str, action: Action, argument: str = "", style: Style = Style.GREY
    ) -> Part:
        """A button that never goes stale."""
        return button(
            self.words(f"button-{name}"), custom_id(self.table.id, action, argument), style
        )

    def _stamped(
        self, name: str, action: Action, argument: str = "", card: Card | None = None
    ) -> Part:
        stamp = self.table.stamp
        label = self.words(f"button-{name}") + (f" {self.words.card(card)}" if card else "")
        if action is Action.MELD and (points := self._towards_opening()):
            label += f" {points}"
        advised = self.state.advice and button_for(self.state.advice.moves) == name
        if advised and action in (Action.MELD, Action.LAY_OFF, Action.SWAP):
            action, argument = Action.ADVICE, name
        at = stamp.whole_turn if action is Action.DISCARD and card else stamp
        style = Style.GREEN if advised or name in self._invited() else Style.GREY
        return button(label, custom_id(self.table.id, action, argument, at), style)

    def _towards_opening(self) -> int:
        """What the selected cards would add, if they are melds and the player hasn't opened."""
        turn, cards = self.view.draft, self.state.cards
        if turn is None or turn.opened or not turn.rules.opening or len(cards) > MOST_CARD_BUTTONS:
            return 0
        return sum(meld.value for meld in split_into_melds(cards, turn.rules) or ())

    def _playing(self, move: Move, card: Card | None = None) -> Part:
        return self._stamped(_LABELS[type(move)], Action.PLAY, write_move(move), card)

    def _invited(self) -> tuple[str, ...]:
        """The buttons that are the natural thing to press now."""
        turn, count, lesson = self.view.draft, len(self.state.selected), self.table.lesson
        if lesson:
            return (button_for((lesson.move,)),) if lesson.move else ()
        if self.state.advice:
            return ()
        if turn is None:
            return ("claim",)
        if turn.phase is not Phase.PLAY:
            return ("draw", "take", "pass")
        return screens_of(turn.rules.mode).invited(turn, count)

    def _card(self, pick: Pick, argument: str, action: Action) -> Part:
        label, style = self.words.card(pick[0]), Style.GREY
        if pick[0].suit in _RED_SUITS:
            label, style = label.translate(_HOLLOW), Style.RED
        target = custom_id(self.table.id, action, argument)
        return button(label, target, Style.BLUE if pick in self.state.selected else style)

    def _cards(self) -> Rows:
        picks, chosen = self.layout.picks, self.state.selected
        if len(picks) > MOST_CARD_BUTTONS:
            return self._card_menus(picks, Action.CARDS, several=True)
        return rows(
            [
                self._card(p, ("-" if p in chosen else "+") + write_pick(p), Action.CARD)
                for p in picks
            ]
        )

    def _card_menus(self, picks: Sequence[Pick], action: Action, *, several: bool) -> Rows:
        words, chosen = self.words, self.state.selected
        options = [option(words.card(p[0]), write_pick(p), p in chosen) for p in picks]

        def prompt(part: Sequence[Part]) -> str:
            return words("panel-cards-menu", first=part[0]["label"], last=part[-1]["label"])

        return _menus(options, lambda n: custom_id(self.table.id, action, f"#{n}"), prompt, several)

    def _actions(self) -> list[Part | None]:
        if self.state.bench:
            return [
                self._stamped("meld", Action.TRAY_MELD),
                self._stamped("lay-off", Action.TRAY_LAY_OFF),
                self._plain("lift", Action.PAGE, Page.LIFT),
                self._plain("reset", Action.TRAY_RESET),
            ]
        return [
            self._control(each) for each in screens_of(self.view.rules.mode).controls(self.view)
        ]

    def _control(self, control: Control) -> Part:
        view, selected = self.view, self.state.cards
        top = view.pile[0] if view.pile else None
        card = selected[0] if len(selected) == 1 else None
        match control:
            case Control.DRAW | Control.PASS | Control.BIG_GIN | Control.DONE:
                return self._playing(_BARE_MOVES[control])
            case Control.TAKE:
                return self._playing(Take(), top)
            case Control.CLAIM:
                return self._playing(Claim(view.seat or 0), top)
            case Control.MELD | Control.LAY_OFF | Control.SWAP:
                return self._stamped(control, Action[control.name])
            case Control.DISCARD:
                return self._stamped(control, Action.DISCARD, repr(card) if card else "", card)
            case Control.KNOCK:
                return self._stamped(control, Action.KNOCK, repr(card) if card else "")
            case Control.REGROUP:
                return self._plain(control, Action.PAGE, Page.LIFT)
            case Control.DEADWOOD:
                return self._plain(control, Action.EXPLAIN)

    def _tools(self) -> Part | None:
        return row(
            self._playing(Undo()),
            self._plain("suggest", Action.SUGGEST),
            self._plain("sort", Action.SORT),
            None if self.table.lesson else self._plain("more", Action.PAGE, Page.MORE),
        )

    def _jokers(self) -> Part | None:
        turn = self.view.draft
        if turn is None or self.state.bench:
            return None
        readings = [
            option(phrases.meld_text(self.words, meld), f"{step} {write_move(Lay(meld.cards))}")
            for step, meld in other_readings(turn)
        ]
        target = custom_id(self.table.id, Action.REREAD, stamp=self.table.stamp)
        return menu(target, readings[:MENU_OPTIONS], self.words("panel-move-joker"))

    def _more(self) -> Rows:
        def page(each: Page) -> Part:
            return self._plain(
                each, Action.PAGE, each, Style.BLUE if each is self.state.page else Style.GREY
            )

        return [
            row(page(Page.PLACE), self._plain("clear", Action.CLEAR)),
            row(
                page(Page.PILE) if self.view.rules.has_pile else None,
                page(Page.SCORES),
                page(Page.RULES),
            ),
            row(
                self._plain("back", Action.PAGE, Page.HAND, Style.GREEN),
                self._plain("voice", Action.VOICE) if self.table.server_id else None,
                self._plain("leave", Action.LEAVE),
            ),
        ]

    def _places(self) -> Rows:
        others = [pick for pick in self.layout.picks if pick not in self.state.selected]
        if len(others) > MOST_CARD_BUTTONS:
            places = self._card_menus(others, Action.PLACE, several=False)
        else:
            places = rows([self._card(pick, write_pick(pick), Action.PLACE) for pick in others])
        return [
            *places,
            row(self._plain("front", Action.PLACE), self._plain("back", Action.PAGE, Page.HAND)),
        ]

    def _liftable(self) -> Rows:
        melds = self.state.bench.melds if self.state.bench else self.view.table
        # A value names the meld's cards too, since its number changes as others are lifted.
        options = [
            option(f"{n + 1}: {phrases.meld_text(self.words, meld)}", f"{n} {meld.cards}")
            for n, meld in enumerate(melds)
        ]
        return _menus(
            options,
            lambda n: custom_id(self.table.id, Action.LIFT, f"#{n}", self.table.stamp),
            lambda _: self.words("panel-lift-menu"),
            several=True,
        )

    def _answers(self, question: Question) -> Rows:
        action = Action.TRAY_LAY_OFF if self.state.bench else Action.PLAY

        def target(argument: str) -> str:
            return custom_id(self.table.id, action, argument, self.table.stamp)

        answers = [(label, write_move(move)) for label, move in question.answers]
        if len(answers) <= _MOST_ANSWER_BUTTONS:
            return rows([button(label, target(move), Style.BLUE) for label, move in answers], 2)
        options = [option(label, move) for label, move in answers]
        return _menus(options, lambda n: target(f"#{n}"), lambda _: question.text, several=False)


def _menus(
    options: Sequence[Part],
    id_of: Callable[[int], str],
    prompt: Callable[[Sequence[Part]], str],
    several: bool,
) -> Rows:
    parts = (
        options[start : start + MENU_OPTIONS] for start in range(0, len(options), MENU_OPTIONS)
    )
    return [menu(id_of(n), part, prompt(part), several=several) for n, part in enumerate(parts)]
