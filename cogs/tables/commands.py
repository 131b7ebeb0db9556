"""The subcommands of `/rummy` that lead to a table. Their names and options must stay."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, choices, command, describe

from cogs.framework.context import Context
from cogs.framework.slash import app_of, optional_mode, run, translated, translated_choices
from cogs.tables.actions import inviting, joining, match, play_page, playing, starting
from cogs.tables.actions import rules as rule_pages
from cogs.tables.actions.finding import run_at_table
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode


@command(description=translated("command-play"))
async def play(interaction: discord.Interaction) -> None:
    await run(interaction, play_page.play)


@command(description=translated("command-solo"))
@describe(
    **{
        name: translated(f"option-{name}")
        for name in ("mode", "level", "opponents", "preset", "length")
    }
)
@choices(
    mode=translated_choices("mode", Mode),
    level=translated_choices("level", Level),
    preset=translated_choices("preset", PRESETS),
)
async def solo(
    interaction: discord.Interaction,
    mode: str | None = None,
    level: str | None = None,
    opponents: app_commands.Range[int, 1, 5] | None = None,
    preset: str | None = None,
    length: str | None = None,
) -> None:
    strength = Level(level) if level else None
    await run(interaction, starting.solo, optional_mode(mode), strength, opponents, preset, length)


@command(description=translated("command-new"))
@describe(
    **{name: translated(f"option-{name}") for name in ("mode", "friend", "private", "length")}
)
@choices(mode=translated_choices("mode", Mode))
async def new(
    interaction: discord.Interaction,
    mode: str | None = None,
    friend: discord.User | None = None,
    private: bool = False,
    length: str | None = None,
) -> None:
    await run(interaction, starting.new, optional_mode(mode), friend, private, length)


@solo.autocomplete("length")
@new.autocomplete("length")
async def complete_length(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
    ctx, alone = Context(app_of(interaction), interaction), interaction.command is solo
    found = await starting.length_completions(ctx, text, solo=alone)
    return [Choice(name=label, value=length) for label, length in found.items()]


@command(description=translated("command-invite"))
@describe(friend=translated("option-friend"))
async def invite(interaction: discord.Interaction, friend: discord.User) -> None:
    await run_at_table(interaction, inviting.invite, friend)


@command(description=translated("command-join"))
@describe(code=translated("option-code"))
async def join(interaction: discord.Interaction, code: app_commands.Range[str, 1, 100]) -> None:
    await run(interaction, joining.join_by_code, code)


@command(description=translated("command-hand"))
async def hand(interaction: discord.Interaction) -> None:
    await run(interaction, playing.hand)


@command(description=translated("command-games"))
async def games(interaction: discord.Interaction) -> None:
    await run(interaction, playing.games)


@command(description=translated("command-move"))
@describe(text=translated("option-text"))
async def move(interaction: discord.Interaction, text: str) -> None:
    await run(interaction, playing.move, text)


@move.autocomplete("text")
async def complete_move(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
    found = await playing.move_completions(Context(app_of(interaction), interaction), text)
    return [Choice(name=each, value=each) for each in found]


@command(description=translated("command-leave"))
async def leave(interaction: discord.Interaction) -> None:
    await run_at_table(interaction, match.leave)


@command(description=translated("command-end"))
async def end(interaction: discord.Interaction) -> None:
    await run_at_table(interaction, match.end)


@command(description=translated("command-rules"))
@describe(mode=translated("option-mode"))
@choices(mode=translated_choices("mode", Mode))
async def rules(interaction: discord.Interaction, mode: str | None = None) -> None:
    await run(interaction, rule_pages.rules, optional_mode(mode))


@command(description=translated("command-learn"))
async def learn(interaction: discord.Interaction) -> None:
    await run(interaction, starting.learn)


SUBCOMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    play,
    solo,
    new,
    invite,
    join,
    hand,
    games,
    move,
    leave,
    end,
    rules,
    learn,
)
