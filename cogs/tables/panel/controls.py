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
    link,
    menu,
    option,
    row,
    rows,
)
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from cogs.tables.panel.actions import Actions, Key, in_one_row
from cogs.tables.panel.fitting import row_fits
from cogs.tables.panel.sight import Sight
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
_MARKS = ("✓", "•", "·")  # of a selected card; the narrower ones keep a full row from wrapping

Rows = list[Part | None]


@dataclass(frozen=True, slots=True)
class Controls:
    sight: Sight

    def of_page(self) -> Rows:
        state = self.sight.state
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
            case Page.MORE | Page.STORY | Page.PILE | Page.SCORES | Page.RULES:
                return self._more()

    def back(self) -> Part | None:
        return row(self._plain("to-hand", Action.PAGE, Page.HAND))

    def _plain(
        self, name: str, action: Action, argument: str = "", style: Style = Style.GREY
    ) -> Part:
        """A button that never goes stale."""
        target = custom_id(self.sight.table.id, action, argument)
        return button(self.sight.words(f"button-{name}"), target, style)

    def _turn(self) -> Rows:
        """The cards and the actions, in four rows at most where that can be done."""
        sight, actions = self.sight, Actions(self.sight)
        main, aside = actions.main(), actions.aside()
        picks = sight.layout.picks if sight.playing else []
        if len(picks) > MOST_CARD_BUTTONS:
            menus = self._card_menus(picks, Action.CARDS, several=True)
            return [*menus, row(*self._in_row(aside)), row(*self._in_row(main))]
        cards = self._card_rows(picks, Action.CARD)
        if aside and len(cards) == _MOST_CARD_ROWS and not sight.spelt:
            labels, last = [card["label"] for card in cards[-1]], cards[-1]
            for count in range(min(len(aside), ROW_BUTTONS - len(last)), 0, -1):
                if beside := in_one_row(aside[:count], labels):
                    cards[-1], aside = last + beside, aside[count:]
                    break
            # An idle Lay off gives way before an idle Meld. What still has no place is under More.
            main = [aside.pop(0) if k.idle and aside else k for k in reversed(main)][::-1]
            aside = [key for key in aside if key not in actions.pages()]
        return [*(row(*each) for each in cards), *(row(*self._in_row(k)) for k in (aside, main))]

    def _depths(self) -> Rows:
        """For each card of a spread pile, what taking it would bring."""
        sight, words, turn = self.sight, self.sight.words, self.sight.view.draft
        if turn is None or len(pile := turn.within_reach) < 2:
            return []
        playable, options = playable_takes(turn) if sight.helped else (), []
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
            lambda n: custom_id(sight.table.id, Action.PLAY, f"#{n}", sight.table.stamp),
            lambda part: prompt if part[0] is options[0] else words("panel-depths-deeper"),
            several=False,
        )

    def _in_row(self, keys: list[Key]) -> list[Part]:
        if self.sight.spelt:
            return [key.as_button() for key in keys]
        if found := in_one_row(keys):
            return found
        # If the row wrapped, Discard would come to lie where Draw was.
        words = self.sight.words
        cramped = {words("button-meld"): words("button-meld-cramped")}
        return [key.as_button(cramped.get(key.labels[-1], key.labels[-1])) for key in keys]

    def _card_rows(self, picks: Sequence[Pick], action: Action) -> list[list[Part]]:
        names = tuple(phrases.on_button(self.sight.words.card(card)) for card, _ in picks)
        return [self._card_row(picks[each], names[each], action) for each in _row_slices(names)]

    def _card_row(self, picks: Sequence[Pick], names: Sequence[str], action: Action) -> list[Part]:
        sight = self.sight
        chosen = [pick in sight.state.selected for pick in picks]
        for mark in _MARKS:
            labels = [
                mark * is_chosen + name for name, is_chosen in zip(names, chosen, strict=True)
            ]
            if sight.spelt or not any(chosen) or row_fits(labels):
                break
        buttons = []
        for pick, label, is_chosen in zip(picks, labels, chosen, strict=True):
            sign = "" if action is Action.ARRANGE else "-" if is_chosen else "+"
            style = Style.RED if pick[0].suit in _RED_SUITS else Style.GREY
            target = custom_id(sight.table.id, action, sign + write_pick(pick))
            buttons.append(button(label, target, Style.BLUE if is_chosen else style))
        return buttons

    def _card_menus(self, picks: Sequence[Pick], action: Action, *, several: bool) -> Rows:
        sight = self.sight
        words, chosen = sight.words, sight.state.selected
        options = [
            option(phrases.on_button(words.card(p[0])), write_pick(p), several and p in chosen)
            for p in picks
        ]

        def prompt(part: Sequence[Part]) -> str:
            return words("panel-cards-menu", first=part[0]["label"], last=part[-1]["label"])

        return _menus(
            options, lambda n: custom_id(sight.table.id, action, f"#{n}"), prompt, several
        )

    def _tools(self) -> Part | None:
        sight = self.sight
        refresh = self._plain("refresh", Action.HAND, style=Style.BLUE)
        return row(
            Actions(sight).undo().as_button(),
            self._plain("suggest", Action.SUGGEST) if sight.helped else None,
            refresh if sight.viewer.expired else self._plain("sort", Action.SORT),
            None if sight.table.lesson else self._plain("more", Action.PAGE, Page.MORE),
        )

    def _elsewhere(self) -> Rows:
        """What is asked of the player beyond this turn."""
        words, address = self.sight.words, self.sight.state.next_game
        onward = link(words("button-next-game"), address) if address else None
        return [*rows(match.urgent_buttons(words, self.sight.table), 2), row(onward)]

    def _more(self) -> Rows:
        sight = self.sight
        table, rules = sight.table, sight.view.rules

        def page(each: Page) -> Part:
            style = Style.BLUE if each is sight.state.page else Style.GREY
            return self._plain(each, Action.PAGE, each, style)

        return [
            row(
                page(Page.STORY),
                page(Page.PILE) if rules.has_pile and sight.helped else None,
                page(Page.SCORES),
                page(Page.RULES),
            ),
            row(
                page(Page.PLACE),
                self._plain("clear", Action.CLEAR) if sight.state.selected else None,
                self._plain("last-result", Action.RESULT) if table.ended else None,
            ),
            row(*(key.as_button() for key in Actions(sight).pages())),
            row(
                self._plain("to-hand", Action.PAGE, Page.HAND, Style.BLUE),
                *slots.TABLE_BUTTONS(sight.words, table),
                match.match_button(sight.words, table),
            ),
        ]

    def _arranging(self) -> Rows:
        layout = self.sight.layout
        # Gin's melds arrange themselves.
        grouped = not self.sight.view.rules.lays_melds
        picks = picks_of(layout.loose) if grouped else layout.picks
        if len(picks) > MOST_CARD_BUTTONS:
            cards = self._card_menus(picks, Action.ARRANGE, several=False)
        else:
            cards = [row(*each) for each in self._card_rows(picks, Action.ARRANGE)]
        return [*cards, row(self._plain("arranged", Action.CLEAR, style=Style.BLUE))]

    def _liftable(self) -> Rows:
        sight = self.sight
        melds = sight.state.bench.melds if sight.state.bench else sight.view.table
        # A value names the meld's cards too, since its number changes as others are lifted.
        options = [
            option(phrases.meld_label(sight.words, n, meld), f"{n} {meld.cards}")
            for n, meld in enumerate(melds)
        ]
        return _menus(
            options,
            lambda n: custom_id(sight.table.id, Action.LIFT, f"#{n}", sight.table.stamp),
            lambda _: sight.words("panel-lift-menu"),
            several=True,
        )

    def _readings(self) -> Rows:
        sight, turn = self.sight, self.sight.playing
        choices = [
            (
                phrases.on_button(phrases.meld_text(sight.words, meld)),
                f"{step} {write_move(Lay(meld.cards))}",
                Style.BLUE,
            )
            for step, meld in (other_readings(turn) if turn else ())
        ]
        return self._choices(choices, Action.REREAD, sight.words("page-joker"))

    def _answers(self, question: Question) -> Rows:
        choices = [
            (label, write_move(move), Style.BLUE if sound else Style.GREY)
            for label, move, sound in question.answers
        ]
        return self._choices(choices, question.action, question.text)

    def _choices(self, choices: list[tuple[str, str, Style]], action: Action, prompt: str) -> Rows:
        table = self.sight.table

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
    """Five cards a row. A row of tens, which would wrap once selected, passes one on if it can."""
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
