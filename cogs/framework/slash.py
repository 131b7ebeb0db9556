"""Makes slash commands from functions, with their texts in every language."""

from collections.abc import Awaitable, Callable, Iterable
from functools import update_wrapper
from typing import Any, Concatenate

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from cogs.framework.context import Context, dispatch
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import ENGLISH, language_of, words_in

Command = app_commands.Command[Any, ..., None]
Handler = Callable[Concatenate[Context, ...], Awaitable[None]]

# An option with one of these names offers these choices, whichever command it belongs to.
_CHOICES: dict[str, Iterable[str]] = {"mode": Mode, "level": Level, "preset": PRESETS}


def translated(key: str) -> locale_str:
    return locale_str(words_in(ENGLISH)(key), key=key)


def rummy_group() -> app_commands.Group:
    return app_commands.Group(
        name="rummy",
        description=translated("command-rummy"),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=False
        ),
    )


def slash_command(handler: Handler, name: str = "") -> Command:
    """Make a command whose options are the handler's parameters after its context.

    Its texts are the messages `command-HANDLER`, `option-OPTION` and `OPTION-CHOICE`. People type
    the names of the handler and its parameters, so those must stay from release to release.
    """

    async def callback(interaction: discord.Interaction[Any], **options: object) -> None:
        async def handle(ctx: Context) -> None:
            await ctx.begin()
            await handler(ctx, **options)

        await dispatch(interaction.client.app, interaction, handle)

    # discord.py reads the options, and what its decorators noted, from the wrapped function.
    update_wrapper(callback, handler)
    about = translated(f"command-{handler.__name__}")
    command: Command = app_commands.Command(
        name=name or handler.__name__, description=about, callback=callback
    )
    options = [each.name for each in command.parameters]
    app_commands.describe(**{each: translated(f"option-{each}") for each in options})(command)
    app_commands.choices(**{each: _choices(each) for each in options if each in _CHOICES})(command)
    return command


def _choices(option: str) -> list[Choice[Any]]:
    return [Choice(name=translated(f"{option}-{v}"), value=str(v)) for v in _CHOICES[option]]


class Translator(app_commands.Translator):
    """Translates descriptions and choices. Names stay English, so that everyone types the same."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return words_in(language)(key) if key and language != ENGLISH else None
