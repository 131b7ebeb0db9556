"""A person's settings and data, and a server's settings."""

from collections.abc import Sequence
from functools import partial

import discord

from cogs.framework import forms, slots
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
    rows,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id, read_choice
from cogs.framework.wording import key, mode_name
from cogs.settings.ids import SettingsAction
from cogs.tables.screens import house_rules, lengths, phrases
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.model.profiles import Server, Settings, Sort

AUTO = "auto"
SWITCHES = ("large_cards", "four_colours", "cards_as_words", "pings")
_KINDS = ("text", "news", "voice", "forum")
admin_id = partial(custom_id, 0, SettingsAction.ADMIN)


def read_language(value: str) -> str:
    return "" if value == AUTO else read_choice(value, LANGUAGES)


def _languages(words: Words, chosen: str, auto: str) -> list[Part]:
    names = {each: words_in(each)("language-name") for each in LANGUAGES}
    named = (
        option(words("setting-language", language=n), e, e == chosen) for e, n in names.items()
    )
    return [option(auto, AUTO, not chosen), *named]


def personal(words: Words, settings: Settings) -> Screen:
    id_of = partial(custom_id, 0, SettingsAction.SETTING)

    def switch(name: str) -> Part:
        on = getattr(settings, name)
        label = words("switch-on" if on else "switch-off", name=words(f"switch-{key(name)}"))
        return button(label, id_of(f"{name} {not on}"), Style.BLUE if on else Style.GREY)

    sorts = (option(words(f"sort-{sort}"), sort, sort is settings.sort) for sort in Sort)
    return screen(
        lines(f"### {words('settings-title')}", words("settings-about")),
        menu(
            id_of("language"), _languages(words, settings.language, words("setting-language-auto"))
        ),
        menu(id_of("sort"), sorts),
        *rows([*map(switch, SWITCHES)], 1),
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


def admin(
    words: Words,
    server: Server,
    rules: Sequence[Rules],
    channels: Sequence[int],
    more_buttons: Sequence[Part],
) -> Screen:
    """The page of `/rummy-admin`.

    `rules` holds each game's default rules, and `channels` the allowed channels that still exist.
    """
    gone = bool(server.channels) and not channels
    games = (option(mode_name(words, r.mode), r.mode, False, _summary(words, r)) for r in rules)
    return screen(
        lines(
            f"### {words('admin-title')}", words("admin-channels-gone" if gone else "admin-about")
        ),
        channel_menu(admin_id("channels"), words("admin-channels"), channels, MENU_OPTIONS, _KINDS),
        row(button(words("button-any-channel"), admin_id("anywhere"))) if gone else None,
        menu(admin_id("rules"), games, words("admin-rules")),
        row(
            button(words("button-admin-form"), custom_id(0, SettingsAction.ADMIN_FORM)),
            *more_buttons,
        ),
        row(
            button(words("button-check"), admin_id("check")),
            button(words("button-post-play"), admin_id("post")),
        ),
        accent=None,
    )


def admin_form(words: Words, server: Server) -> discord.ui.Modal:
    languages = _languages(words, server.language, words("admin-language-auto"))
    switches = (
        option(words(f"switch-{key(each.name)}"), each.name, each.is_on(server))
        for each in slots.ADMIN_SWITCHES()
    )
    return forms.form(
        words("admin-title"),
        custom_id(0, SettingsAction.ADMIN_FORM),
        forms.one_of("language", words("admin-language"), languages),
        forms.any_of("switches", words("setup-switches-title"), switches),
    )


def _summary(words: Words, rules: Rules) -> str:
    return f"{lengths.name(words, rules)} · {house_rules.in_short(words, rules, standard=True)}"


def admin_rules(words: Words, rules: Rules) -> Screen:
    def id_of(what: str) -> str:
        return custom_id(0, SettingsAction.ADMIN_RULE, f"{rules.mode} {what}")

    return screen(
        lines(
            f"### {mode_name(words, rules.mode)}",
            house_rules.in_short(words, rules, standard=True),
            small(lines(phrases.goal(words, rules), words("admin-rules-about"))),
        ),
        lengths.length_menu(words, rules, id_of(lengths.LENGTH), rules.seats[0]),
        house_rules.preset_menu(words, rules, id_of),
        row(
            *house_rules.form_buttons(words, rules, id_of), button(words("button-back"), admin_id())
        ),
        accent=None,
    )
