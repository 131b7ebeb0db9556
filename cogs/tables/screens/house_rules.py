"""Choosing a game's rules, for a host, an admin and an organiser, and saying them in short.

A menu offers the presets. The single rules are in two forms, so a new rule makes no page longer.
"""

from collections.abc import Callable, Mapping, Sequence

import discord

from cogs.framework import forms
from cogs.framework.components import Part, button, menu, option
from cogs.framework.custom_ids import read_choice
from cogs.framework.wording import key, mode_name
from cogs.tables.screens.phrases import rule_label
from rummy_bot.engine.presets import PRESETS, nearest_preset
from rummy_bot.engine.rules import Mode, Rules, Value
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lengths import IN_LENGTH_MENU

PRESET, STANDARD, SERVERS = "preset", "standard", "server"
PLAY, SCORING = FORMS = "play", "scoring"
# These rules are in the form about scoring, and all others in the one about play.
_ABOUT_SCORING = (
    *("scoring", "joker_penalty", "hand_romme_first"),
    *("gin_bonus", "undercut_bonus", "spades_double"),
)
_LONGEST_DIFFERENCES = 70  # This many letters fill two lines on a phone.


def mode_options(words: Words, chosen: Mode | None) -> list[Part]:
    return [
        option(mode_name(words, mode), mode, mode is chosen, words(f"known-as-{mode}"))
        for mode in Mode
    ]


def presets_of(mode: Mode) -> dict[str, Rules]:
    """The game's standard rules, and each preset of it that differs from those."""
    others = {n: r for n, r in PRESETS.items() if r.mode is mode and r.differences()}
    return {STANDARD: Rules.of(mode), **others}


def preset_menu(
    words: Words, rules: Rules, id_of: Callable[[str], str], servers: Rules | None = None
) -> Part | None:
    """The menu of presets.

    `servers` are the server's rules, which are offered too if no preset is the same.
    """
    presets = presets_of(rules.mode)
    if servers and all(
        _apart_from_length(servers) != _apart_from_length(r) for r in presets.values()
    ):
        presets[SERVERS] = servers
    if len(presets) == 1 and not _differences(rules)[1]:
        return None
    offered = (
        option(
            words(f"preset-{key(name)}"),
            name,
            _apart_from_length(each) == _apart_from_length(rules),
            words(f"preset-{key(name)}-about"),
        )
        for name, each in presets.items()
    )
    return menu(id_of(PRESET), offered, words("preset-own"))


def form_buttons(words: Words, rules: Rules, id_of: Callable[[str], str]) -> list[Part]:
    return [
        button(words(f"button-rules-{name}"), id_of(f"{name} {rules.mode}"))
        for name in FORMS
        if any(_in_form(rules, rules.seats[-1], name))
    ]


def rules_form(
    words: Words, rules: Rules, seats: int, name: str, custom_id: str
) -> discord.ui.Modal:
    """The form for single house rules. `seats` is the most that the table may have."""
    valued, groups = _in_form(rules, seats, name)

    def radio(rule: str) -> forms.Field | None:
        now = getattr(rules, rule)
        values = dict.fromkeys((*rules.house_rule(rule).values, now))
        offered = (option(rule_label(words, rule, v), v, v == now) for v in values)
        return forms.one_of(rule, words(f"rule-{key(rule)}-title"), offered)

    def box(rule: str) -> Part:
        label, about = rule_label(words, rule, True), sentence(words, rule, True)
        return option(label, rule, getattr(rules, rule), about)

    boxes = (
        forms.any_of(
            group, words("rules-form-more" if n else "rules-form-switches"), map(box, each)
        )
        for n, (group, each) in enumerate(groups.items())
    )
    title = f"{mode_name(words, rules.mode)} · {words(f'button-rules-{name}')}"
    return forms.form(title, custom_id, *map(radio, valued), *boxes)


def with_form(
    rules: Rules,
    seats: int,
    name: str,
    picked: Mapping[str, str],
    ticked: Callable[[str], Sequence[str]],
) -> Rules:
    """The rules once `rules_form` has come back with these radio buttons and checkboxes."""
    valued, groups = _in_form(rules, seats, name)
    on = {rule for group in groups for rule in ticked(group)}
    changes: dict[str, Value] = {rule: rule in on for each in groups.values() for rule in each}
    for rule in picked.keys() & valued:
        allowed = rules.house_rule(rule)
        changes[rule] = read_choice(picked[rule], allowed.span or allowed.values)
    return rules.changed(changes)


def _in_form(rules: Rules, seats: int, name: str) -> tuple[list[str], dict[str, list[str]]]:
    """The form's rules that have several values, and its switches by their group of checkboxes."""
    held = [
        rule
        for rule, allowed in rules.game.house_rules.items()
        if rule not in IN_LENGTH_MENU
        and (rule in _ABOUT_SCORING) == (name == SCORING)
        and seats >= allowed.least_seats
    ]
    switches = [rule for rule in held if isinstance(getattr(rules, rule), bool)]
    starts = range(0, len(switches), forms.GROUP_OPTIONS)
    groups = {f"switches {n}": switches[n : n + forms.GROUP_OPTIONS] for n in starts}
    return [rule for rule in held if rule not in switches], groups


def in_short(words: Words, rules: Rules, *, standard: bool = False) -> str | None:
    """The preset, and as many differences from it as fit two lines. It leaves out the length.

    The standard rules are named only with `standard`.
    """
    preset, differences = _differences(rules)
    said = [words(f"preset-{key(preset)}")] if preset else []
    left = [_label(words, name, value) for name, value in differences.items()]
    while left and (not said or len(" · ".join([*said, left[0]])) <= _LONGEST_DIFFERENCES):
        said.append(left.pop(0))
    said += [words("house-rules-more", count=len(left))] if left else []
    return " · ".join(said) or (words("preset-standard") if standard else None)


def preset_and_differences(words: Words, rules: Rules, *, but: tuple[str, ...] = ()) -> list[str]:
    """The preset's name, then a sentence for each difference, apart from the rules in `but`."""
    preset, differences = nearest_preset(rules)
    said = [sentence(words, name, value) for name, value in differences.items() if name not in but]
    title = words(f"preset-{key(preset or STANDARD)}")
    if not said:
        return [title]
    return [words("house-rules-except", preset=title), *(f"- {line}" for line in said)]


def sentence(words: Words, name: str, value: Value) -> str:
    """A sentence that says what the rule means at this value."""
    if isinstance(value, bool):
        return words(f"rule-{key(name)}-{'about' if value else 'off'}")
    return words(f"rule-{key(name)}-about", value=value)


def _label(words: Words, name: str, value: Value) -> str:
    return (
        sentence(words, name, value).rstrip(".")
        if value is False
        else rule_label(words, name, value)
    )


def _differences(rules: Rules) -> tuple[str | None, dict[str, Value]]:
    preset, differences = nearest_preset(rules)
    return preset, {n: v for n, v in differences.items() if n not in IN_LENGTH_MENU}


def _apart_from_length(rules: Rules) -> dict[str, Value]:
    effective = rules.offered(rules.seats[-1])
    return {name: getattr(rules, name) for name in effective if name not in IN_LENGTH_MENU}
