"""A person's settings and data, and a server's settings."""

from collections.abc import Sequence
from functools import partial

from cogs.framework import slots
from cogs.framework.components import (
    MENU_OPTIONS,
    Part,
    Screen,
    Style,
    button,
    channel_menu,
    lines,
    menu,
    option,
    row,
    screen,
)
from cogs.framework.custom_ids import custom_id, read_choice
from cogs.framework.wording import mode_name
from cogs.settings.ids import SettingsAction
from cogs.tables.screens import setup
from cogs.tables.screens.house_rules import preset_and_differences
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.model.profiles import Server, Settings, Sort

AUTO = "auto"
ON_OR_OFF = (True, False)
_KINDS = ("text", "news", "voice", "forum")
# Each mode lists at most this many house rules, so that all modes fit in one message.
_DIFFERENCES_SHOWN = 5
admin_id = partial(custom_id, 0, SettingsAction.ADMIN)


def read_language(value: str) -> str:
    return "" if value == AUTO else read_choice(value, LANGUAGES)


def _language_menu(action: SettingsAction, words: Words, chosen: str, auto: str) -> Part | None:
    named = [
        option(
            words("setting-language", language=words_in(each)("language-name")),
            each,
            each == chosen,
        )
        for each in LANGUAGES
    ]
    return menu(custom_id(0, action, "language"), [option(auto, AUTO, not chosen), *named])


def _switch(action: SettingsAction, words: Words, name: str, on: bool) -> Part | None:
    key = name.replace("_", "-")
    states = (option(words(f"setting-{key}", on=str(s)), s, s == on) for s in ON_OR_OFF)
    return menu(custom_id(0, action, name), states)


def personal(words: Words, settings: Settings) -> Screen:
    sorts = (option(words(f"sort-{sort}"), sort, sort is settings.sort) for sort in Sort)
    return screen(
        lines(f"### {words('settings-title')}", words("settings-about")),
        _language_menu(
            SettingsAction.SETTING, words, settings.language, words("setting-language-auto")
        ),
        menu(custom_id(0, SettingsAction.SETTING, "sort"), sorts),
        _switch(SettingsAction.SETTING, words, "four_colours", settings.four_colours),
        _switch(SettingsAction.SETTING, words, "cards_as_words", settings.cards_as_words),
        _switch(SettingsAction.SETTING, words, "pings", settings.pings),
    )


def data(words: Words) -> Screen:
    return screen(
        lines(f"### {words('data-title')}", words("data-about")),
        row(
            button(words("button-export"), custom_id(0, SettingsAction.DATA, "export"), Style.BLUE),
            button(words("button-delete"), custom_id(0, SettingsAction.DATA, "ask"), Style.RED),
        ),
    )


def confirm_deletion(words: Words) -> Screen:
    return screen(
        words("data-confirm"),
        row(
            button(
                words("button-delete-now"), custom_id(0, SettingsAction.DATA, "delete"), Style.RED
            ),
            button(words("button-back"), custom_id(0, SettingsAction.DATA)),
        ),
    )


def admin(words: Words, server: Server, rules: Sequence[Rules], channels: Sequence[int]) -> Screen:
    """`rules` holds each mode's default rules, and `channels` the allowed ones that still exist."""
    gone = words("admin-channels-gone") if server.channels and not channels else None
    return screen(
        lines(f"### {words('admin-title')}", words("admin-about"), gone),
        channel_menu(admin_id("channels"), words("admin-channels"), channels, MENU_OPTIONS, _KINDS),
        row(button(words("button-any-channel"), admin_id("anywhere"))) if gone else None,
        _language_menu(SettingsAction.ADMIN, words, server.language, words("admin-language-auto")),
        *(
            _switch(SettingsAction.ADMIN, words, each.name, each.is_on(server))
            for each in slots.ADMIN_SWITCHES()
        ),
        lines(f"**{words('admin-defaults')}**", *(_default(words, each) for each in rules)),
        menu(admin_id("rules"), setup.mode_options(words, None), words("admin-rules")),
        row(
            button(words("button-post-play"), admin_id("post")),
            button(words("button-check"), admin_id("check")),
            *slots.ADMIN_BUTTONS(words),
        ),
    )


def _default(words: Words, rules: Rules) -> str:
    preset, *differences = preset_and_differences(words, rules)
    if len(differences) > _DIFFERENCES_SHOWN:
        more = len(differences) - _DIFFERENCES_SHOWN + 1
        differences[_DIFFERENCES_SHOWN - 1 :] = [f"- {words('admin-more', count=more)}"]
    # The blank line ends the list.
    ending = "\n" if differences else ""
    return lines(f"{mode_name(words, rules.mode)}: {preset}", *differences) + ending


def admin_rules(words: Words, rules: Rules) -> Screen:
    def id_of(name: str) -> str:
        return custom_id(0, SettingsAction.ADMIN_RULE, f"{rules.mode} {name}")

    return screen(
        setup.rules_heading(words, rules, rules.seats[0]),
        *setup.rule_menus(words, rules, rules.seats[-1], id_of, rules.seats[0]),
        row(
            button(words("button-back"), admin_id()),
            button(words("preset-standard"), id_of(setup.STANDARD)),
        ),
    )
