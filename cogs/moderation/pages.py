"""`/rummy moderate`, and the pages on which a moderator finds whom or what a measure is about."""

import discord

from cogs.framework import undocumented
from cogs.framework.components import MENU_OPTIONS
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_number
from cogs.framework.wording import isolated
from cogs.moderation import lookup, screens
from cogs.moderation.ids import Proposal
from cogs.moderation.screens import BARS_PAGE, LOG_PAGE, MENU_PAGE, Choice
from cogs.tables.actions.panel import vacate_panel
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.moderation.model import Kind, ModerationCode
from rummy_bot.moderation.service import Moderation

_LAST_PAGE = 100_000


async def moderate(ctx: Context, member: discord.User | None = None) -> None:
    table = await ctx.services.directory.latest_in(ctx.channel_id) if ctx.server_id else None
    in_lobby = table is not None and table.status is Status.LOBBY
    if table and in_lobby and table.host.user_id == ctx.user_id and not lookup.is_moderator(ctx):
        return await _show_lobby(ctx, table)
    lookup.require_moderator(ctx)
    if member:
        return await _show_picked(ctx, member)
    seats = _people_at(ctx, table) if table and table.status.is_open else []
    has_nights = ctx.part(Moderation).nights is not None
    await ctx.reply.show(screens.home(ctx.words, seats, has_nights=has_nights))


async def home_tapped(ctx: Context, _tap: Tap) -> None:
    await moderate(ctx)


async def lobby_tapped(ctx: Context, tap: Tap) -> None:
    table = await lookup.own_lobby(ctx, tap.table_id)
    vacate_panel(ctx)
    await _show_lobby(ctx, table)


async def member_picked(ctx: Context, _tap: Tap) -> None:
    lookup.require_moderator(ctx)
    await _show_picked(ctx, undocumented.picked_members(ctx.interaction)[0])


async def matches_tapped(ctx: Context, tap: Tap) -> None:
    lookup.require_moderator(ctx)
    number, _, who = tap.argument.partition(" ")
    page, user_id, now = _page(number), read_number(who), ctx.services.clock.now()
    found = await ctx.part(Moderation).stored.matches(
        ctx.server_id, ctx.channel_id, user_id, page * MENU_PAGE, MENU_PAGE + 1
    )

    def choice(table: Table) -> Choice:
        ended = screens.ago(ctx.words, now - table.active_at)
        when = ctx.words("mod-running") if table.status.is_open else ended
        return Choice(lookup.match_label(ctx, table), Proposal(Kind.MATCH, table.id), when)

    choices = [choice(await ctx.services.tables.get(each)) for each in found]
    await ctx.reply.show(screens.matches(ctx.words, choices, page, user_id))


async def nights_tapped(ctx: Context, tap: Tap) -> None:
    lookup.require_moderator(ctx)
    words, page, choices = ctx.words, _page(tap.argument), []

    def add(night_id: int, channel_id: int, name: str, when: str) -> None:
        if lookup.may_see(ctx, channel_id):
            label = isolated(name) or words("mod-night")
            choices.append(Choice(label, Proposal(Kind.NIGHT, night_id), when))

    if nights := ctx.part(Moderation).nights:
        for night in await nights.open_on(ctx.server_id):
            if night.rounds:
                add(night.id, night.channel_id, night.plan.name, words("mod-running"))
        now = ctx.services.clock.now()
        for past in await nights.stored.finished_on(ctx.server_id):
            add(past.id, past.channel_id, past.name, screens.ago(words, now - past.seen_at))
    await ctx.reply.show(screens.nights(words, choices[page * MENU_PAGE :], page))


async def bars_tapped(ctx: Context, tap: Tap) -> None:
    lookup.require_moderator(ctx)
    page, barred = _page(tap.argument), ctx.part(Moderation).barred(ctx.server_id)
    listed = [*reversed(barred.values())][page * BARS_PAGE :][: BARS_PAGE + 1]
    named = [(await lookup.name_of(ctx, bar.user_id), bar) for bar in listed]
    await ctx.reply.show(screens.bars(ctx.words, named, page))


async def log_tapped(ctx: Context, tap: Tap) -> None:
    lookup.require_moderator(ctx)
    page = _page(tap.argument)
    found = await ctx.part(Moderation).stored.latest(ctx.server_id, page * LOG_PAGE, LOG_PAGE + 1)
    await ctx.reply.show(screens.log(ctx.words, found, page))


async def _show_lobby(ctx: Context, table: Table) -> None:
    await ctx.reply.show(screens.lobby(ctx.words, _people_at(ctx, table)))


async def _show_picked(ctx: Context, user: discord.abc.User) -> None:
    if user.bot:
        raise Refusal(ModerationCode.CANNOT_BAR)
    moderation = ctx.part(Moderation)
    seats = [
        Choice(lookup.match_label(ctx, table), _removal(table, user.id))
        for table in (await moderation.seats_of(ctx.server_id, user.id))[:MENU_OPTIONS]
        if user.id != ctx.user_id
    ]
    bar = moderation.barred(ctx.server_id).get(user.id)
    await ctx.reply.show(screens.member(ctx.words, user.id, user.display_name, bar, seats))


def _people_at(ctx: Context, table: Table) -> list[Choice]:
    invited = table.invited if table.status is Status.LOBBY else ()
    return [
        Choice(isolated(each.name) or ctx.words("someone"), _removal(table, each.user_id))
        for each in (*table.seated, *invited)
        if each.user_id and each.user_id != ctx.user_id
    ]


def _removal(table: Table, user_id: int) -> Proposal:
    return Proposal(Kind.LOBBY if table.status is Status.LOBBY else Kind.SEAT, table.id, user_id)


def _page(text: str) -> int:
    return min(read_number(text), _LAST_PAGE)
