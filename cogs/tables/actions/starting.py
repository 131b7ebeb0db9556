"""Starting a game, a rematch or a lesson."""

from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import Choice, Range, autocomplete

from cogs.framework import permissions
from cogs.framework.components import lines, screen, small
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice
from cogs.framework.wording import mode_name
from cogs.tables.actions import inviting, joining, places
from cogs.tables.actions.panel import open_panel, table_here
from cogs.tables.actions.reaching import directions, way_there
from cogs.tables.screens import lengths
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.errors import TableCode, Unavailable
from rummy_bot.model.table import Options
from rummy_bot.tables.changes.lengths import LENGTHS, with_length
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.changes.lobby import fitted, with_preset
from rummy_bot.tables.services.choices import usual_options


async def _complete_length(interaction: discord.Interaction[Any], typed: str) -> list[Choice[str]]:
    """Offer each length, with the minutes that it takes given the options filled in so far."""
    ctx, given = Context(interaction.client.app, interaction), interaction.namespace
    alone = interaction.command is not None and interaction.command.name == "solo"
    try:
        ctx.person, server = await ctx.services.profiles.person(ctx.user_id), await ctx.server()
    except Unavailable:
        return []
    mode = next((each for each in Mode if each == given.mode), None)
    options = usual_options(ctx.person, server, mode, solo=alone)
    if given.preset in PRESETS:
        options = with_preset(options, given.preset)
    if isinstance(given.opponents, int):
        options = replace(options, seats=max(2, given.opponents + 1))
    seats, words, found = fitted(options, 1).seats, ctx.words, {}
    for length in dict.fromkeys(filter(None, (lengths.read(typed), *LENGTHS))):
        rules = with_length(options.rules, length)
        about = lengths.about(words, rules, seats, seats - 1 if alone else 0)
        found[f"{lengths.name(words, rules)} · {about}"] = length
    return [Choice(name=label, value=length) for label, length in found.items()]


@autocomplete(length=_complete_length)
async def solo(
    ctx: Context,
    mode: Mode | None = None,
    level: Level | None = None,
    opponents: Range[int, 1, 5] | None = None,
    preset: str | None = None,
    length: str | None = None,
) -> None:
    server, first_time = await ctx.server(), "mode" not in ctx.person.choices
    options = usual_options(ctx.person, server, mode, solo=True)
    if preset:
        if mode not in (None, PRESETS[preset].mode):
            raise Refusal(TableCode.PRESET_OF_OTHER_MODE, mode=PRESETS[preset].mode)
        options = with_preset(options, preset)
    if opponents and opponents + 1 not in options.rules.seats:
        raise Refusal(
            TableCode.TOO_MANY_FOR_MODE, mode=options.rules.mode, most=options.rules.seats[-1]
        )
    options = replace(
        options, level=level or options.level, seats=opponents + 1 if opponents else options.seats
    )
    table = await places.open_table(ctx, _lasting(options, length), deal=True)
    await ctx.services.profiles.remember(ctx.user_id, options, solo=True)
    if preset:
        await ctx.services.profiles.choose_rules(ctx.user_id, server, None, options.rules)
    words, rules, seats = ctx.words, table.rules, table.options.seats
    hint = small(words("solo-first-time")) if first_time else None
    if table.channel_id != ctx.channel_id:
        said = await directions(ctx, table, "solo-dealt", mode=mode_name(words, rules.mode))
        about = f"{lengths.name(words, rules)} · {lengths.about(words, rules, seats, seats - 1)}"
        return await ctx.reply.show(screen(lines(said, about, hint), way_there(words, table)))
    await open_panel(ctx, table.id)
    if hint:
        await ctx.reply.tell(hint)


@autocomplete(length=_complete_length)
async def new(
    ctx: Context,
    mode: Mode | None = None,
    friend: discord.User | None = None,
    private: bool = False,
    length: str | None = None,
) -> None:
    ctx.require_server()
    if friend:
        inviting.require_invitable(ctx, friend, places.here(ctx))
    options = _lasting(usual_options(ctx.person, await ctx.server(), mode, solo=False), length)
    table = await places.open_table(ctx, replace(options, private=private), deal=False)
    words, elsewhere = ctx.words, table.channel_id != ctx.channel_id
    said = await directions(ctx, table, "new-opened", code=table.code)
    await ctx.reply.show(screen(said, way_there(words, table) if elsewhere else None))
    if friend:
        table = await inviting.send_invitation(ctx, table, friend)
    await inviting.announce(ctx, table, to_everyone=elsewhere and not friend)


def _lasting(options: Options, typed: str | None) -> Options:
    if typed is None:
        return options
    if (length := lengths.read(typed)) is None:
        raise Refusal(TableCode.UNKNOWN_LENGTH)
    return replace(options, rules=with_length(options.rules, length))


async def rematch(ctx: Context, tap: Tap) -> None:
    ended = await table_here(ctx, tap.table_id)
    in_its_channel = ended.channel_id == ctx.channel_id
    if in_its_channel and (refusal := permissions.lacking_here(ctx.interaction)):
        raise refusal
    await places.require_allowed(ctx)
    table, is_new = await ctx.services.directory.rematch(ended, await ctx.guest())
    if table.hand_number and len(table.seated) == 1 and is_new:
        return await open_panel(ctx, table.id)
    await joining.welcome(ctx, table)
    if is_new:
        await inviting.call_to_rematch(ctx, table)


async def learn(ctx: Context) -> None:
    await _open_lesson(ctx, LESSONS[0])


async def _open_lesson(ctx: Context, name: str) -> None:
    table = await ctx.services.directory.open_lesson(places.here(ctx), await ctx.guest(), name)
    await open_panel(ctx, table.id)


async def learn_tapped(ctx: Context, tap: Tap) -> None:
    await _open_lesson(ctx, read_choice(tap.argument, LESSONS))


async def solo_tapped(ctx: Context, tap: Tap) -> None:
    await solo(ctx, read_choice(tap.argument, Mode), Level.EASY, 1)
