"""The panel's rows of buttons and menus, page by page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cogs.framework import slots
from cogs.framework.components import (
    MENU_OPTIONS,
    ROW_BUTTONS,
    Part,
    Style,
    button,
    emoji_button,
    link,
    menu,
    option,
    row,
    rows,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.fitting import FACE, row_fits
from cogs.tables.ids import Action
from cogs.tables.panel.actions import MoveButton, TurnButtons, in_one_row
from cogs.tables.panel.faces import faces_of
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.panel.state import Page, Question, write_pick
from cogs.tables.screens import match, phrases
from rummy_bot.engine.moves import Lay, Take
from rummy_bot.engine.notation import write_move
from rummy_bot.tables.player.finishing import playable_takes
from rummy_bot.tables.player.hand_layout import Pick, picks_of
from rummy_bot.tables.player.selection import other_readings

MOST_CARD_BUTTONS = 15
_MOST_CARD_ROWS = 3
_MOST_ANSWER_BUTTONS = 8
_RED_SUITS = (1, 2)
_MARKS = ("✓", "•", "·")  # A selected card gets the first mark with which its row fits.

Rows = list[Part | None]


@dataclass(frozen=True, slots=True)
class PanelRows:
    """Makes the rows of the page that one seat has open."""

    inputs: PanelInputs
    buttons: TurnButtons

    def of_page(self) -> Rows:
        state = self.inputs.state
        if state.question:
            return [*self._answers(state.question), self.back()]
        match state.page:
            case Page.HAND | Page.RESULT:
                return [*self._depths(), *self._turn(), self._tools(), *self._elsewhere()]
            case Page.PLACE:
                return self._arranging()
            case Page.LIFT:
                return [*self._liftable(), self.back()]
            case Page.JOKER:
                return [*self._readings(), self.back()]
        return self._more()

    def back(self) -> Part | None:
        return row(self._plain("to-hand", Action.PAGE, Page.HAND))

    def _plain(
        self, name: str, action: Action, argument: str = "", style: Style = Style.GREY
    ) -> Part:
        """A button with no stamp, which works however far the game has moved on."""
        target = custom_id(self.inputs.table.id, action, argument)
        return button(self.inputs.words(f"button-{name}"), target, style)

    def _turn(self) -> Rows:
        """The cards and the actions, in four rows at most where that can be done."""
        inputs, actions = self.inputs, self.buttons
        main, aside = actions.main, [*actions.aside]
        picks = inputs.layout.picks if inputs.playing else []
        if len(picks) > MOST_CARD_BUTTONS:
            menus = self._card_menus(picks, Action.CARDS, several=True)
            return [*menus, row(*self._in_row(aside)), row(*self._in_row(main))]
        cards = self._card_rows(picks, Action.CARD)
        if aside and len(cards) == _MOST_CARD_ROWS and not inputs.spelt:
            labels, last = [card.get("label", FACE) for card in cards[-1]], cards[-1]
            for count in range(min(len(aside), ROW_BUTTONS - len(last)), 0, -1):
                if beside := in_one_row(aside[:count], labels):
                    cards[-1], aside = last + beside, aside[count:]
                    break
            # An idle Lay off gives way before an idle Meld. What still has no place is under More.
            main = [aside.pop(0) if k.idle and aside else k for k in reversed(main)][::-1]
            if not inputs.table.exercise:
                aside = [each for each in aside if each not in actions.pages()]
        return [*(row(*each) for each in cards), *(row(*self._in_row(k)) for k in (aside, main))]

    def _depths(self) -> Rows:
        """For each card of a spread pile, what taking it would bring."""
        inputs, words, turn = self.inputs, self.inputs.words, self.inputs.view.draft
        if turn is None or len(pile := turn.within_reach) < 2:
            return []
        playable, options = playable_takes(turn) if inputs.helped else (), []
        for count, card in enumerate(pile, 1):
            label = words(
                "panel-depth",
                card=phrases.on_button(words.card(card)),
                more=count - 1,
                playable="yes" if count in playable else "no",
            )
            gets = phrases.on_button(words.cards(pile[:count][::-1]))
            options.append(option(label, write_move(Take(count)), description=gets))
        prompt = words("panel-depths", count=sum(count > 1 for count in playable))
        return _menus(
            options,
            lambda n: custom_id(inputs.table.id, Action.PLAY, f"#{n}", inputs.table.stamp),
            lambda part: prompt if part[0] is options[0] else words("panel-depths-deeper"),
            several=False,
        )

    def _in_row(self, buttons: list[MoveButton]) -> list[Part]:
        if self.inputs.spelt:
            return [each.as_button() for each in buttons]
        if found := in_one_row(buttons):
            return found
        # If the row wrapped, Discard would come to lie where Draw was.
        words = self.inputs.words
        cramped = {words("button-meld"): words("button-meld-cramped")}
        return [each.as_button(cramped.get(each.labels[-1], each.labels[-1])) for each in buttons]

    def _card_rows(self, picks: Sequence[Pick], action: Action) -> list[list[Part]]:
        selected = self.inputs.state.selected
        if faces := faces_of(self.inputs, picks, selected):
            buttons = [
                emoji_button(
                    face,
                    self._card_target(pick, action),
                    Style.BLUE if pick in selected else Style.GREY,
                )
                for pick, face in zip(picks, faces, strict=True)
            ]
            return [buttons[n : n + ROW_BUTTONS] for n in range(0, len(picks), ROW_BUTTONS)]
        names = tuple(phrases.on_button(self.inputs.words.card(card)) for card, _ in picks)
        return [self._card_row(picks[each], names[each], action) for each in _row_slices(names)]

    def _card_row(self, picks: Sequence[Pick], names: Sequence[str], action: Action) -> list[Part]:
        inputs = self.inputs
        chosen = [pick in inputs.state.selected for pick in picks]
        for mark in _MARKS:
            labels = [
                mark * is_chosen + name for name, is_chosen in zip(names, chosen, strict=True)
            ]
            if inputs.spelt or not any(chosen) or row_fits(labels):
                break
        buttons = []
        for pick, label, is_chosen in zip(picks, labels, chosen, strict=True):
            style = Style.RED if pick[0].suit in _RED_SUITS else Style.GREY
            target = self._card_target(pick, action)
            buttons.append(button(label, target, Style.BLUE if is_chosen else style))
        return buttons

    def _card_target(self, pick: Pick, action: Action) -> str:
        sign = (
            "" if action is Action.ARRANGE else "-" if pick in self.inputs.state.selected else "+"
        )
        return custom_id(self.inputs.table.id, action, sign + write_pick(pick))

    def _card_menus(self, picks: Sequence[Pick], action: Action, *, several: bool) -> Rows:
        inputs = self.inputs
        words, chosen = inputs.words, inputs.state.selected
        options = [
            option(phrases.on_button(words.card(p[0])), write_pick(p), several and p in chosen)
            for p in picks
        ]
        for each, face in zip(options, faces_of(inputs, picks, ()), strict=False):
            each["emoji"] = face

        def prompt(part: Sequence[Part]) -> str:
            return words("panel-cards-menu", first=part[0]["label"], last=part[-1]["label"])

        return _menus(
            options, lambda n: custom_id(inputs.table.id, action, f"#{n}"), prompt, several
        )

    def _tools(self) -> Part | None:
        inputs = self.inputs
        refresh = self._plain("refresh", Action.HAND, style=Style.BLUE)
        tools = [
            self.buttons.undo().as_button(),
            self._plain("suggest", Action.SUGGEST) if inputs.helped else None,
            refresh if inputs.viewer.expired else self._plain("sort", Action.SORT),
            self._last_tool(),
        ]
        if inputs.spelt or row_fits(each["label"] for each in tools if each):
            return row(*tools)
        if inputs.viewer.expired:
            return row(*tools[:-1])  # More comes back with the next tap.
        tools[2] = self._plain("sort-cramped", Action.SORT)
        return row(*tools)

    def _last_tool(self) -> Part | None:
        words, table = self.inputs.words, self.inputs.table
        if table.exercise:
            return slots.EXERCISE_TASK(words, table)[0].button
        return None if table.lesson else self._plain("more", Action.PAGE, Page.MORE)

    def _elsewhere(self) -> Rows:
        """What is asked of the player beyond this turn."""
        words, address = self.inputs.words, self.inputs.state.next_game
        onward = link(words("button-next-game"), address) if address else None
        return [*rows(match.urgent_buttons(words, self.inputs.table), 2), row(onward)]

    def _more(self) -> Rows:
        inputs = self.inputs
        table, rules = inputs.table, inputs.view.rules

        def page(each: Page) -> Part:
            style = Style.BLUE if each is inputs.state.page else Style.GREY
            return self._plain(each, Action.PAGE, each, style)

        return [
            row(
                page(Page.STORY),
                page(Page.PILE) if rules.has_pile and inputs.helped else None,
                page(Page.SCORES),
                page(Page.RULES),
            ),
            row(
                page(Page.PLACE),
                self._plain("clear", Action.CLEAR) if inputs.state.selected else None,
                self._plain("last-result", Action.RESULT) if table.ended else None,
            ),
            row(*(each.as_button() for each in self.buttons.pages()), page(Page.SHUFFLE)),
            row(
                self._plain("to-hand", Action.PAGE, Page.HAND, Style.BLUE),
                *slots.TABLE_BUTTONS(inputs.words, table),
                match.match_button(inputs.words, table),
            ),
        ]

    def _arranging(self) -> Rows:
        layout = self.inputs.layout
        # Gin's melds arrange themselves.
        grouped = not self.inputs.view.rules.lays_melds
        picks = picks_of(layout.loose) if grouped else layout.picks
        if len(picks) > MOST_CARD_BUTTONS:
            cards = self._card_menus(picks, Action.ARRANGE, several=False)
        else:
            cards = [row(*each) for each in self._card_rows(picks, Action.ARRANGE)]
        return [*cards, row(self._plain("arranged", Action.CLEAR, style=Style.BLUE))]

    def _liftable(self) -> Rows:
        inputs = self.inputs
        melds = inputs.state.bench.melds if inputs.state.bench else inputs.view.table
        # A value names the meld's cards too, since its number changes as others are lifted.
        options = [
            option(phrases.meld_label(inputs.words, n, meld), f"{n} {meld.cards}")
            for n, meld in enumerate(melds)
        ]
        return _menus(
            options,
            lambda n: custom_id(inputs.table.id, Action.LIFT, f"#{n}", inputs.table.stamp),
            lambda _: inputs.words("panel-lift-menu"),
            several=True,
        )

    def _readings(self) -> Rows:
        inputs, turn = self.inputs, self.inputs.playing
        choices = [
            (
                phrases.on_button(phrases.meld_text(inputs.words, meld)),
                f"{step} {write_move(Lay(meld.cards))}",
                Style.BLUE,
            )
            for step, meld in (other_readings(turn) if turn else ())
        ]
        return self._choices(choices, Action.REREAD, inputs.words("page-joker"))

    def _answers(self, question: Question) -> Rows:
        choices = [
            (label, write_move(move), Style.BLUE if sound else Style.GREY)
            for label, move, sound in question.answers
        ]
        return self._choices(choices, question.action, question.text)

    def _choices(self, choices: list[tuple[str, str, Style]], action: Action, prompt: str) -> Rows:
        table = self.inputs.table

        def target(argument: str) -> str:
            return custom_id(table.id, action, argument, table.stamp)

        if len(choices) <= _MOST_ANSWER_BUTTONS:
            buttons = [button(label, target(move), style) for label, move, style in choices]
            pairs = rows(buttons, 2)
            fit = all(row_fits(b["label"] for b in pair["components"]) for pair in pairs if pair)
            if fit or len(buttons) <= _MOST_ANSWER_BUTTONS // 2:
                return pairs
        options = [option(label, move) for label, move, _ in choices]
        return _menus(options, lambda n: target(f"#{n}"), lambda _: prompt, several=False)


@lru_cache(maxsize=1024)
def _row_slices(names: tuple[str, ...]) -> list[slice]:
    """Split the cards into rows of five.

    A row of tens would wrap once selected, so it passes a card on to the next row if it can.
    """
    even = [slice(start, start + ROW_BUTTONS) for start in range(0, len(names), ROW_BUTTONS)]
    packed, start = [], 0
    for _ in even:
        fits = row_fits(_MARKS[-1] + name for name in names[start : start + ROW_BUTTONS])
        packed.append(slice(start, start := start + ROW_BUTTONS - (not fits)))
    return packed if start >= len(names) else even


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
