"""A person's settings and data, and a server's settings."""

from cogs.screens import setup
from cogs.transport.components import (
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
from cogs.transport.custom_ids import Action, custom_id
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.model.profiles import Server, Settings, Sort

AUTO = "auto"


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


def admin(words: Words, server: Server) -> Screen:
    return screen(
        lines(f"### {words('admin-title')}", words("admin-about")),
        channel_menu(
            custom_id(0, Action.ADMIN, "channels"), words("admin-channels"), server.channels
        ),
        _language_menu(Action.ADMIN, words, server.language, words("admin-language-auto")),
        _switch(Action.ADMIN, words, "voice", server.voice),
        menu(
            custom_id(0, Action.ADMIN, "rules"),
            setup.mode_options(words, None),
            words("admin-rules"),
        ),
    )


def admin_rules(words: Words, rules: Rules) -> Screen:
    def id_of(name: str) -> str:
        return custom_id(0, Action.ADMIN_RULE, f"{rules.mode} {name}")

    return screen(
        setup.rules_heading(words, rules),
        *setup.rule_menus(words, rules, rules.seats[-1], id_of),
        row(button(words("button-back"), custom_id(0, Action.ADMIN))),
    )
