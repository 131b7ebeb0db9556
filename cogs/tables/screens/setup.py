"""The host's private page for a lobby, and its form for the seats, the timer and the trophy."""

from functools import partial

import discord

from cogs.framework import forms, wording
from cogs.framework.components import (
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from cogs.tables.screens import house_rules, lengths
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.lobby import heading, table_terms
from cogs.tables.screens.match import timer_name
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lobby import TIMERS
from rummy_bot.tables.limits import LONGEST_TROPHY
from rummy_bot.tables.player.table_view import TableView

GAME, TABLE = "game", "table"
GROWS = "grows"
TABLE_SWITCHES = ("no_help", "auto_start")


def setup_page(words: Words, table: TableView, servers: Rules) -> Screen:
    """The Set up page. `servers` are the server's rules for the table's game."""
    rules, id_of = table.options.rules, partial(custom_id, table.id, Action.OPTION)
    return screen(
        lines(
            heading(words, table),
            house_rules.in_short(words, rules),
            small(table_terms(words, table)),
        ),
        menu(id_of(GAME), house_rules.mode_options(words, rules.mode)),
        lengths.length_menu(words, rules, id_of(lengths.LENGTH), table.expected_seats),
        house_rules.preset_menu(words, rules, id_of, servers),
        row(*house_rules.form_buttons(words, rules, id_of)),
        row(
            button(words("button-table-form"), id_of(TABLE)),
            action_button(words, table, Action.START, Style.GREEN),
        ),
        accent=None,
    )


def table_form(words: Words, table: TableView) -> discord.ui.Modal:
    options, allowed = table.options, table.options.rules.seats
    fixed = None if options.grows else options.seats
    seats = [option(words("setup-seats", seats=n), n, n == fixed) for n in allowed]
    grows = [option(words("setup-grows"), GROWS, options.grows)] if allowed[1:] else []
    levels = (option(words(f"level-{each}"), each, each is options.level) for each in Level)
    timers = (option(timer_name(words, t), t, t == options.timer) for t in TIMERS)
    switches = (
        option(words(f"setup-{key}"), name, getattr(options, name), words(f"setup-{key}-about"))
        for name, key in zip(TABLE_SWITCHES, map(wording.key, TABLE_SWITCHES), strict=True)
    )
    return forms.form(
        words("button-table-form"),
        custom_id(table.id, Action.OPTION, TABLE),
        forms.one_of("seats", words("setup-seats-title"), [*grows, *seats]),
        forms.one_of("timer", words("setup-timer-title"), timers),
        forms.one_of("level", words("setup-level-title"), levels),
        forms.any_of("switches", words("setup-switches-title"), switches),
        forms.text_field(
            "trophy",
            words("trophy-label"),
            options.trophy,
            example=words("trophy-example"),
            longest=LONGEST_TROPHY,
        ),
    )
