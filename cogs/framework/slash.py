"""What every slash command shares: translated descriptions, and the way to its action."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVarTuple

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from cogs.framework.context import App, Context, dispatch
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import ENGLISH, language_of, words_in

Arguments = TypeVarTuple("Arguments")


def translated(key: str) -> locale_str:
    return locale_str(words_in(ENGLISH)(key), key=key)


def translated_choices(kind: str, values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=translated(f"{kind}-{value}"), value=str(value)) for value in values]


def optional_mode(value: str | None) -> Mode | None:
    return Mode(value) if value else None


def rummy_group() -> app_commands.Group:
    return app_commands.Group(
        name="rummy",
        description=translated("command-rummy"),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=False
        ),
    )


def app_of(interaction: discord.Interaction[Any]) -> App:
    app: App = interaction.client.app
    return app


async def run(
    interaction: discord.Interaction,
    action: Callable[[Context, *Arguments], Awaitable[None]],
    *arguments: *Arguments,
) -> None:
    async def handle(ctx: Context) -> None:
        await ctx.begin()
        await action(ctx, *arguments)

    await dispatch(app_of(interaction), interaction, handle)


class Translator(app_commands.Translator):
    """Descriptions and choices are translated. Names aren't, so that everyone types the same."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return words_in(language)(key) if key and language != ENGLISH else None
