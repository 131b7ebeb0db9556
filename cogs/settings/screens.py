"""A person's settings and data, and a server's settings."""

from collections.abc import Sequence

from cogs.framework.components import (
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
from cogs.framework.custom_ids import Action, custom_id
from cogs.tables.screens import setup
from cogs.tables.screens.house_rules import preset_and_differences
from cogs.tables.screens.phrases import mode_name
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.model.profiles import Server, Settings, Sort

AUTO = "auto"
_DIFFERENCES_SHOWN = 5  # for each mode, so that all fit in one message


def _language_menu(action: Action, words: Words, chosen: str, auto: str) -> Part | None:
    named = [
        option(
            words("setting-language", language=words_in(each)("language-name")),
            each,
            each == chosen,
        )
        for each in LANGUAGES
    ]
    return menu(custom_id(0, action, "language"), [option(auto, AUTO, not chosen), *named])


def _switch(action: Action, words: Words, name: str, on: bool) -> Part | None:
    key = name.replace("_", "-")
    states = (option(words(f"setting-{key}", on=str(s)), s, s == on) for s in (True, False))
    return menu(custom_id(0, action, name), states)


def personal(words: Words, settings: Settings) -> Screen:
    sorts = (option(words(f"sort-{sort}"), sort, sort is settings.sort) for sort in Sort)
    return screen(
        lines(f"### {words('settings-title')}", words("settings-about")),
        _language_menu(Action.SETTING, words, settings.language, words("setting-language-auto")),
        menu(custom_id(0, Action.SETTING, "sort"), sorts),
        _switch(Action.SETTING, words, "four_colours", settings.four_colours),
        _switch(Action.SETTING, words, "cards_as_words", settings.cards_as_words),
        _switch(Action.SETTING, words, "pings", settings.pings),
    )


def data(words: Words) -> Screen:
    return screen(
        lines(f"### {words('data-title')}", words("data-about")),
        row(
            button(words("button-export"), custom_id(0, Action.DATA, "export"), Style.BLUE),
            button(words("button-delete"), custom_id(0, Action.DATA, "ask"), Style.RED),
        ),
    )


def confirm_deletion(words: Words) -> Screen:
    return screen(
        words("data-confirm"),
        row(
            button(words("button-delete-now"), custom_id(0, Action.DATA, "delete"), Style.RED),
            button(words("button-back"), custom_id(0, Action.DATA)),
        ),
    )


def admin(words: Words, server: Server, rules: Sequence[Rules], channels: Sequence[int]) -> Screen:
    """`rules` are the server's for each mode, and `channels` those of its that still exist."""
    gone = words("admin-channels-gone") if server.channels and not channels else None
    return screen(
        lines(f"### {words('admin-title')}", words("admin-about"), gone),
        channel_menu(custom_id(0, Action.ADMIN, "channels"), words("admin-channels"), channels),
        row(button(words("button-any-channel"), custom_id(0, Action.ADMIN, "anywhere")))
        if gone
        else None,
        _language_menu(Action.ADMIN, words, server.language, words("admin-language-auto")),
        _switch(Action.ADMIN, words, "voice", server.voice),
        _switch(Action.ADMIN, words, "nights_for_all", server.nights_for_all),
        lines(f"**{words('admin-defaults')}**", *(_default(words, each) for each in rules)),
        menu(
            custom_id(0, Action.ADMIN, "rules"),
            setup.mode_options(words, None),
            words("admin-rules"),
        ),
        row(
            button(words("button-post-play"), custom_id(0, Action.ADMIN, "post")),
            button(words("button-check"), custom_id(0, Action.ADMIN, "check")),
            button(words("button-daily-admin"), custom_id(0, Action.DAILY_ADMIN)),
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
        return custom_id(0, Action.ADMIN_RULE, f"{rules.mode} {name}")

    return screen(
        setup.rules_heading(words, rules, rules.seats[0]),
        *setup.rule_menus(words, rules, rules.seats[-1], id_of, rules.seats[0]),
        row(
            button(words("button-back"), custom_id(0, Action.ADMIN)),
            button(words("preset-standard"), id_of(setup.STANDARD)),
        ),
    )
