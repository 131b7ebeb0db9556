"""Calling people to a table: invitations, a rematch, and the news of an open table."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import discord

from cogs.framework import permissions, undocumented, wording
from cogs.framework.components import Screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.framework.errors import REQUEST_ERRORS, DiscordCode, describe
from cogs.framework.portraits import remember
from cogs.framework.wording import person
from cogs.tables.actions.finding import table_meant
from cogs.tables.actions.panel import table_here
from cogs.tables.actions.reaching import add_to_thread, keep, ping
from cogs.tables.channels.publisher import Publisher
from cogs.tables.screens import invitations
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import TableCode
from rummy_bot.model.notices import Notice, NoticeKind
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes import lobby, seats
from rummy_bot.tables.changes.checks import require_seated
from rummy_bot.tables.player.table_view import table_view

log = logging.getLogger(__name__)


def require_invitable(ctx: Context, friend: discord.Member | discord.User, place: Place) -> None:
    name, channel = friend.display_name, ctx.interaction.channel
    if friend.bot:
        raise Refusal(DiscordCode.INVITE_BOT)
    if friend.id == ctx.user_id:
        raise Refusal(TableCode.ALREADY_SEATED, name=name)
    ctx.services.access.require(ctx.server_id, friend.id, name)
    # The friend must see both the channel of the invitation and that of the game.
    here = channel.parent_id if isinstance(channel, discord.Thread) else ctx.channel_id
    channels = (here, place.parent_id or place.channel_id)
    if not isinstance(friend, discord.Member) or not all(
        permissions.can_see(friend, c) for c in channels
    ):
        raise Refusal(DiscordCode.FRIEND_CANNOT_SEE, name=name)
    if not ctx.services.invitations.allows(ctx.user_id):
        raise Refusal(TableCode.TOO_MANY_INVITATIONS)


async def invite(ctx: Context, friend: discord.User) -> None:
    await _invite(ctx, await table_meant(ctx), friend)


async def _invite(ctx: Context, table: Table, friend: discord.Member | discord.User) -> None:
    require_seated(table, ctx.user_id)
    require_invitable(ctx, friend, Place(table.server_id, table.channel_id, table.parent_id))
    await send_invitation(ctx, table, friend)


async def send_invitation(ctx: Context, table: Table, friend: discord.abc.User) -> Table:
    language = await ctx.services.profiles.language(friend.id)
    words = words_in(language) if language else await ctx.app.courier.words(table)
    remember(friend, ctx.app.in_flight)
    guest = replace(await ctx.guest(friend), language=words.language)
    table = await ctx.services.tables.change(table.id, seats.invite, ctx.user_id, guest)
    name = person(ctx.words, guest.name)
    if ctx.reply.owes_message:
        await ctx.reply.tell(ctx.words("invite-sent", name=name))
    inviter = ctx.interaction.user.display_name
    answers, invited = invitations.Answers([friend.id]), [guest.as_player()]
    shown = invitations.invitation(words, table_view(table), inviter, answers)
    if table.options.private or table.channel_id == ctx.channel_id:
        # A private table is named only in its own thread.
        await add_to_thread(ctx, table, friend.id)
        delivered = await ping(ctx, table, invited, lambda *_: shown, NoticeKind.INVITATION)
    else:
        delivered = await _announce(ctx, table, shown, NoticeKind.INVITATION, words, invited)
    if not delivered:
        await ctx.reply.tell(ctx.words("invite-undelivered", name=name, code=table.code))
    return table


async def announce(ctx: Context, table: Table, *, to_everyone: bool) -> None:
    """Tell those who asked to hear of a public table, and with `to_everyone` this channel too."""
    if table.options.private or not lobby.has_room(table):
        return None
    public = (await ctx.app.courier.words(table)).language
    readers: dict[str, list[int]] = {public: []} if to_everyone else {}
    for language, user_ids in (await ctx.services.alerts.claim(table)).items():
        readers.setdefault(language or public, []).extend(user_ids)
    for language, user_ids in readers.items():
        words, kind = words_in(language), NoticeKind.ALERT if user_ids else NoticeKind.OPEN_TABLE
        shown = invitations.open_table(words, table_view(table), user_ids, is_alert=bool(user_ids))
        if not await _announce(ctx, table, shown, kind, words):
            return await ctx.reply.tell(ctx.words("announce-undelivered", code=table.code))


async def call_to_rematch(ctx: Context, table: Table) -> None:
    seen = table_view(table)

    def call(words: Words, user_ids: Sequence[int]) -> Screen:
        answers = invitations.Answers(user_ids)
        return invitations.invitation(words, seen, seen.host, answers, is_rematch=True)

    if not await ping(ctx, table, table.invited, call, NoticeKind.REMATCH):
        await ctx.reply.tell(ctx.words("announce-undelivered", code=table.code))


async def _announce(
    ctx: Context,
    table: Table,
    shown: Screen,
    kind: NoticeKind,
    words: Words,
    readers: Sequence[Player] = (),
) -> bool:
    try:
        message_id = await ctx.reply.announce(shown)
    except REQUEST_ERRORS as error:
        log.warning("An invitation to table %x failed: %s", table.id, describe(error))
        return False
    await keep(ctx, table, Notice(ctx.channel_id, message_id, kind, words.language), readers)
    return True


async def members_picked(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    require_seated(table, ctx.user_id)
    # A picker keeps its choice until its message is edited, and choosing the same sends nothing.
    await ctx.part(Publisher).refresh(table)
    for friend in undocumented.picked_members(ctx.interaction):
        try:
            await _invite(ctx, table, friend)
        except Refusal as refusal:
            await ctx.reply.tell(wording.explain(ctx.words, refusal))
