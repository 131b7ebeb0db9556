"""The slash commands. Their names and options are promised to stay; the work is in `actions`."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVarTuple

import discord
from discord import app_commands
from discord.app_commands import Choice, choices, command, describe, locale_str
from discord.ext import commands

from cogs.daily import actions as daily
from cogs.framework.context import App, Context, dispatch
from cogs.nights import planning as night_setup
from cogs.settings import admin as settings
from cogs.stats import history, leaderboard
from cogs.tables.actions import inviting, joining, match, play_page, playing, rules, starting
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import PRESETS, Mode
from rummy_bot.locales import ENGLISH, language_of, words_in
from rummy_bot.model.table import Table

Arguments = TypeVarTuple("Arguments")


def _said(key: str) -> locale_str:
    return locale_str(words_in(ENGLISH)(key), key=key)


def _choices(kind: str, values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=_said(f"{kind}-{value}"), value=str(value)) for value in values]


def _mode(value: str | None) -> Mode | None:
    return Mode(value) if value else None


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


class AppCog(commands.Cog):
    """A cog whose commands each run one action."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app

    async def _run(
        self,
        interaction: discord.Interaction,
        action: Callable[[Context, *Arguments], Awaitable[None]],
        *arguments: *Arguments,
    ) -> None:
        async def handle(ctx: Context) -> None:
            await ctx.begin()
            await action(ctx, *arguments)

        await dispatch(self._app, interaction, handle)

    async def _run_at_table(
        self,
        interaction: discord.Interaction,
        action: Callable[[Context, Table, *Arguments], Awaitable[None]],
        *arguments: *Arguments,
    ) -> None:
        async def handle(ctx: Context) -> None:
            await action(ctx, await joining.table_meant(ctx), *arguments)

        await self._run(interaction, handle)


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Rummy(AppCog, commands.GroupCog, name="rummy", description=_said("command-rummy")):
    @command(description=_said("command-play"))
    async def play(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, play_page.play)

    @command(description=_said("command-solo"))
    @describe(
        **{
            name: _said(f"option-{name}")
            for name in ("mode", "level", "opponents", "preset", "length")
        }
    )
    @choices(
        mode=_choices("mode", Mode),
        level=_choices("level", Level),
        preset=_choices("preset", PRESETS),
    )
    async def solo(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        level: str | None = None,
        opponents: app_commands.Range[int, 1, 5] | None = None,
        preset: str | None = None,
        length: str | None = None,
    ) -> None:
        strength = Level(level) if level else None
        await self._run(
            interaction, starting.solo, _mode(mode), strength, opponents, preset, length
        )

    @command(description=_said("command-new"))
    @describe(**{name: _said(f"option-{name}") for name in ("mode", "friend", "private", "length")})
    @choices(mode=_choices("mode", Mode))
    async def new(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        friend: discord.User | None = None,
        private: bool = False,
        length: str | None = None,
    ) -> None:
        await self._run(interaction, starting.new, _mode(mode), friend, private, length)

    @solo.autocomplete("length")
    @new.autocomplete("length")
    async def complete_length(
        self, interaction: discord.Interaction, text: str
    ) -> list[Choice[str]]:
        ctx, solo = Context(self._app, interaction), interaction.command is self.solo
        found = await starting.length_completions(ctx, text, solo=solo)
        return [Choice(name=label, value=length) for label, length in found.items()]

    @command(description=_said("command-invite"))
    @describe(friend=_said("option-friend"))
    async def invite(self, interaction: discord.Interaction, friend: discord.User) -> None:
        await self._run_at_table(interaction, inviting.invite, friend)

    @command(description=_said("command-join"))
    @describe(code=_said("option-code"))
    async def join(
        self, interaction: discord.Interaction, code: app_commands.Range[str, 1, 100]
    ) -> None:
        await self._run(interaction, joining.join_by_code, code)

    @command(description=_said("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, playing.hand)

    @command(description=_said("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, history.games)

    @command(description=_said("command-move"))
    @describe(text=_said("option-text"))
    async def move(self, interaction: discord.Interaction, text: str) -> None:
        await self._run(interaction, playing.move, text)

    @move.autocomplete("text")
    async def complete_move(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        found = await playing.move_completions(Context(self._app, interaction), text)
        return [Choice(name=each, value=each) for each in found]

    @command(description=_said("command-voice"))
    async def voice(self, interaction: discord.Interaction) -> None:
        await self._run_at_table(interaction, joining.voice)

    @command(description=_said("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._run_at_table(interaction, match.leave)

    @command(description=_said("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._run_at_table(interaction, match.end)

    @command(description=_said("command-stats"))
    @describe(player=_said("option-player"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        await self._run(interaction, history.stats, player)

    @command(description=_said("command-leaderboard"))
    @describe(mode=_said("option-mode"))
    @choices(mode=_choices("mode", Mode))
    async def leaderboard(self, interaction: discord.Interaction, mode: str | None = None) -> None:
        await self._run(interaction, leaderboard.leaderboard, _mode(mode))

    @command(description=_said("command-event"))
    @describe(
        name=_said("option-night-name"),
        mode=_said("option-mode"),
        rounds=_said("option-night-rounds"),
    )
    @choices(mode=_choices("mode", Mode))
    async def event(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        mode: str | None = None,
        rounds: int | None = None,
    ) -> None:
        await self._run(interaction, night_setup.event, name, _mode(mode), rounds)

    @command(description=_said("command-history"))
    async def history(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, history.history)

    @command(description=_said("command-rules"))
    @describe(mode=_said("option-mode"))
    @choices(mode=_choices("mode", Mode))
    async def rules(self, interaction: discord.Interaction, mode: str | None = None) -> None:
        await self._run(interaction, rules.rules, _mode(mode))

    @command(description=_said("command-daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, daily.daily)

    @command(description=_said("command-learn"))
    async def learn(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, starting.learn)

    @command(description=_said("command-settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, settings.settings)

    @command(description=_said("command-data"))
    async def data(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, settings.data)


class RummyAdmin(AppCog):
    @command(name="rummy-admin", description=_said("command-admin"))
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def admin(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, settings.admin)
