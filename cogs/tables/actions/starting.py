"""Starting a game, a rematch or a lesson."""

from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import Choice, Range, autocomplete

from cogs.framework import permissions
from cogs.framework.components import lines, screen, small
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice
from cogs.framework.router import once
from cogs.framework.wording import mode_name
from cogs.tables.actions import inviting, joining, places
from cogs.tables.actions.panel import open_panel, table_here
from cogs.tables.actions.reaching import directions, tell_of_answer, way_there
from cogs.tables.channels.publisher import Publisher
from cogs.tables.screens import lengths
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.errors import TableCode, Unavailable
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.lengths import is_length, length_of, lengths_of, with_length
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.services.choices import Wishes, has_hosted, new_options


async def _complete_length(interaction: discord.Interaction[Any], typed: str) -> list[Choice[str]]:
    """Offer each length, with the minutes that it takes given the options filled in so far."""
    ctx, given = Context(interaction.client.app, interaction), interaction.namespace
    alone = interaction.command is not None and interaction.command.name == "solo"
    wishes = Wishes(
        mode=next((each for each in Mode if each == given.mode), None),
        preset=given.preset if given.preset in PRESETS else None,
        seats=given.opponents + 1 if isinstance(given.opponents, int) else None,
    )
    try:
        ctx.person, server = await ctx.services.profiles.person(ctx.user_id), await ctx.server()
        options = new_options(ctx.person, server, wishes, solo=alone)
    except (Refusal, Unavailable):
        return []
    seats, words, found = options.seats, ctx.words, {}
    for length in filter(None, (lengths.read(typed), *lengths_of(options.rules))):
        rules = with_length(options.rules, length)
        about = lengths.about(words, rules, seats, seats - 1 if alone else 0)
        found[f"{lengths.name(words, rules)} · {about}"] = length_of(rules)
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
    words, first_time = ctx.words, not has_hosted(ctx.person)
    wishes = Wishes(mode, preset, _typed_length(length), level, opponents and opponents + 1)
    table = await _open(ctx, wishes, solo=True)
    rules, seats = table.rules, table.options.seats
    hint = small(words("solo-first-time")) if first_time else None
    if table.channel_id != ctx.channel_id:
        said = await directions(ctx, table, "solo-dealt", mode=mode_name(words, rules.mode))
        about = f"{lengths.name(words, rules)} · {lengths.about(words, rules, seats, seats - 1)}"
        return await ctx.reply.show(screen(lines(said, about, hint), way_there(words, table)))
    await _open_cards(ctx, table)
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
    await open_lobby(ctx, Wishes(mode, length=_typed_length(length)), friend, private=private)


@once
async def deal_alone(ctx: Context, wishes: Wishes) -> None:
    await _open_cards(ctx, await _open(ctx, wishes, solo=True))


@once
async def open_lobby(
    ctx: Context, wishes: Wishes, friend: discord.User | None = None, *, private: bool = False
) -> None:
    ctx.require_server()
    if friend:
        inviting.require_invitable(ctx, friend, places.here(ctx))
    table = await _open(ctx, wishes, solo=False, private=private)
    words, elsewhere = ctx.words, table.channel_id != ctx.channel_id
    said = await directions(ctx, table, "new-opened", code=table.code)
    await ctx.reply.show(screen(said, way_there(words, table) if elsewhere else None))
    if friend:
        table = await inviting.send_invitation(ctx, table, friend)
    await inviting.announce(ctx, table, to_everyone=elsewhere and not friend)


async def remember(ctx: Context, wishes: Wishes, *, solo: bool) -> None:
    """Make what the person has asked for the start of their next table on this server."""
    profiles, server = ctx.services.profiles, await ctx.server()
    chosen = new_options(ctx.person, server, wishes, solo=solo)
    usual = new_options(ctx.person, server, replace(wishes, preset=None, length=None), solo=solo)
    await profiles.remember(ctx.user_id, server, chosen, solo=solo)
    await profiles.choose_rules(
        ctx.user_id, server, None if wishes.preset else usual.rules, chosen.rules
    )
    ctx.person = await profiles.person(ctx.user_id)


async def _open(ctx: Context, wishes: Wishes, *, solo: bool, private: bool = False) -> Table:
    options = new_options(ctx.person, await ctx.server(), wishes, solo=solo)
    if (
        wishes.length
        and wishes.length.startswith("to")
        and wishes.length != length_of(options.rules)
    ):
        raise Refusal(TableCode.UNKNOWN_LENGTH)
    table = await places.open_table(ctx, replace(options, private=private), deal=solo)
    await remember(ctx, wishes, solo=solo)
    return table


async def _open_cards(ctx: Context, table: Table) -> None:
    """Show the player's cards.

    If the table's public line is in this channel, they come below it.
    """
    if table.channel_id == ctx.channel_id:
        ctx.reply.answer_separately()
        await ctx.part(Publisher).wait_for_board(table.id)
    await open_panel(ctx, table.id)


def _typed_length(typed: str | None) -> str | None:
    if typed is None:
        return None
    if (length := lengths.read(typed)) is None or not is_length(length):
        raise Refusal(TableCode.UNKNOWN_LENGTH)
    return length


@once
async def rematch(ctx: Context, tap: Tap) -> None:
    ended = await table_here(ctx, tap.table_id)
    in_its_channel = ended.channel_id == ctx.channel_id
    if in_its_channel and (refusal := permissions.lacking_here(ctx.interaction)):
        raise refusal
    await places.require_allowed(ctx)
    before = await ctx.services.directory.latest_in(ended.channel_id)
    table, is_new = await ctx.services.directory.rematch(ended, await ctx.guest())
    if table.hand_number and len(table.seated) == 1 and is_new:
        return await _open_cards(ctx, table)
    await joining.welcome(ctx, table)
    if is_new:
        await inviting.call_to_rematch(ctx, table)
    elif before and before.id == table.id:
        await tell_of_answer(ctx, before, table)


async def learn(ctx: Context) -> None:
    await _open_lesson(ctx, LESSONS[0])


@once
async def _open_lesson(ctx: Context, name: str) -> None:
    table = await ctx.services.directory.open_lesson(places.here(ctx), await ctx.guest(), name)
    await open_panel(ctx, table.id)


async def learn_tapped(ctx: Context, tap: Tap) -> None:
    await _open_lesson(ctx, read_choice(tap.argument, LESSONS))


async def solo_tapped(ctx: Context, tap: Tap) -> None:
    await deal_alone(ctx, Wishes(read_choice(tap.argument, Mode)))
