"""The host's private pages for a lobby, and the menus of house rules that the admin's share."""

from collections.abc import Callable, Sequence
from functools import partial

from cogs.framework import wording
from cogs.framework.components import Part, Screen, Style, button, lines, menu, option, row, screen
from cogs.framework.custom_ids import BadCustomId, custom_id, read_choice
from cogs.tables.ids import Action
from cogs.tables.screens import lengths, phrases
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.house_rules import preset_and_differences
from cogs.tables.screens.lobby import length, terms
from cogs.tables.screens.match import timer_name
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules, Value
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lengths import LENGTH_RULES, length_of
from rummy_bot.tables.changes.lobby import TIMERS, most_seats
from rummy_bot.tables.player.table_view import TableView

SWITCHES = "switches"
GROWS = "grows"
STANDARD, SERVERS = "standard", "server"
TABLE_SWITCHES = ("no_help", "auto_start")


def table_page(words: Words, table: TableView) -> Screen:
    options = table.options

    def choice(name: str, choices: list[Part]) -> Part | None:
        return menu(custom_id(table.id, Action.OPTION, name), choices)

    seats = [
        option(words("setup-seats", seats=n), n, n == options.seats and not options.grows)
        for n in options.rules.seats
    ]
    presets = [
        option(words(f"preset-{name}"), name, description=words(f"preset-{name}-about"))
        for name in (STANDARD, SERVERS, *PRESETS)
    ]
    switches = [
        option(words(f"setup-{key}"), name, getattr(options, name), words(f"setup-{key}-about"))
        for name, key in zip(TABLE_SWITCHES, map(wording.key, TABLE_SWITCHES), strict=True)
    ]
    how_long = lengths.options(
        words,
        options.rules,
        length_of(options.rules),
        lambda rules: lengths.about(words, rules, table.expected_seats),
    )
    levels = [
        option(words("setup-level", level=words(f"level-{each}")), each, each is options.level)
        for each in Level
    ]
    timers = [option(timer_name(words, t), t, t == options.timer) for t in TIMERS]
    return screen(
        lines(f"### {words('setup-title')}", length(words, table), terms(words, table)),
        choice("game", mode_options(words, options.rules.mode) + presets),
        choice("length", how_long),
        choice("seats", [option(words("setup-grows"), GROWS, options.grows), *seats])
        if seats[1:]
        else None,
        choice("level", levels),
        choice("timer", timers),
        menu(
            custom_id(table.id, Action.OPTION, SWITCHES),
            switches,
            words("setup-table-switches"),
            several=True,
        ),
        row(
            button(words("button-house-rules"), custom_id(table.id, Action.SETUP, "rules")),
            action_button(words, table, Action.TROPHY),
            action_button(words, table, Action.START, Style.GREEN),
        ),
    )


def rules_page(words: Words, table: TableView) -> Screen:
    rules, seats = table.options.rules, most_seats(table.options)
    return screen(
        rules_heading(words, rules, table.expected_seats),
        *rule_menus(
            words, rules, seats, partial(custom_id, table.id, Action.RULE), table.expected_seats
        ),
        row(
            *(
                button(words(f"preset-{name}"), custom_id(table.id, Action.RULE, name))
                for name in (STANDARD, SERVERS)
            )
        ),
        row(
            button(words("button-back"), custom_id(table.id, Action.SETUP)),
            action_button(words, table, Action.START, Style.GREEN),
        ),
    )


def rules_heading(words: Words, rules: Rules, seats: int) -> str:
    about = words("setup-time", time=lengths.about(words, rules, seats), seats=seats)
    return lines(
        f"### {wording.mode_name(words, rules.mode)}", about, *preset_and_differences(words, rules)
    )


def mode_options(words: Words, chosen: Mode | None) -> list[Part]:
    return [
        option(wording.mode_name(words, mode), mode, mode is chosen, words(f"mode-{mode}-about"))
        for mode in Mode
    ]


def rule_menus(
    words: Words,
    rules: Rules,
    seats: int,
    id_of: Callable[[str], str],
    playing: int | None = None,
    but: Sequence[str] = (),
) -> list[Part | None]:
    """`seats` is the most that the table may have, and `playing` how many are expected."""

    def choice(name: str, value: Value) -> Part:
        about = ""
        if name in (*LENGTH_RULES, "target"):
            about = lengths.about(words, rules.changed({name: value}), playing or seats)
        chosen = value == getattr(rules, name)
        return option(phrases.rule_label(words, name, value), value, chosen, about)

    menus, switches = [], []
    for name, rule in rules.offered(seats).items():
        now = getattr(rules, name)
        if isinstance(now, bool):
            about = words(f"rule-{wording.key(name)}-about")
            switches.append(option(phrases.rule_label(words, name, True), name, now, about))
        elif name not in but:
            values = (choice(name, value) for value in dict.fromkeys((*rule.values, now)))
            menus.append(menu(id_of(name), values, phrases.rule_label(words, name, now)))
    return [*menus, menu(id_of(SWITCHES), switches, words("setup-switches"), several=True)]


def with_chosen(rules: Rules, seats: int, name: str, values: Sequence[str]) -> Rules:
    """The rules after a choice in one of `rule_menus`."""
    offered = rules.offered(seats)
    switches = [each for each, rule in offered.items() if isinstance(rule.default, bool)]
    if name == SWITCHES:
        on = [read_choice(value, switches) for value in values]
        return rules.changed({each: each in on for each in switches})
    if name not in offered or len(values) != 1:
        raise BadCustomId
    return rules.changed({name: read_choice(values[0], offered[name].span or offered[name].values)})
