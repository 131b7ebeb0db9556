"""Getting to a table and away from it: joining, inviting, leaving, ending, and voice."""

import logging

import discord

from cogs.actions.panel import open_panel, table_here
from cogs.context import Context
from cogs.screens import phrases
from cogs.screens.buttons import action_button
from cogs.screens.endings import votes
from cogs.screens.phrases import Markup, person
from cogs.transport import permissions, undocumented
from cogs.transport.components import Accent, Part, Screen, Style, button, lines, link, row, screen
from cogs.transport.custom_ids import Action, BadCustomId, Tap, custom_id, read_number
from cogs.transport.errors import REQUEST_ERRORS, DiscordCode, describe
from cogs.transport.requests import wait_uncancelled
from cogs.transport.responder import only
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import seats
from rummy_bot.tables.changes.checks import require_open, require_seated
from rummy_bot.tables.player.table_view import table_view

log = logging.getLogger(__name__)


async def table_meant(ctx: Context, *, here: bool = False) -> Table:
    """The game in this channel; failing that, the person's only one on this server."""
    directory = ctx.services.directory
    table = await directory.latest_in(ctx.channel_id)
    if table and (table.status.is_open or here):
        return table
    mine = [t for t in await directory.games_of(ctx.user_id) if t.server_id == ctx.server_id]
    if not mine:
        raise Refusal(DiscordCode.NO_GAME_HERE)
    if here or mine[1:]:
        raise Refusal(
            DiscordCode.GAME_ELSEWHERE, threads=Markup(" ".join(f"<#{t.channel_id}>" for t in mine))
        )
    return mine[0]


def way_there(words: Words, table: Table) -> Part | None:
    return row(link(words("button-go"), phrases.address(table.server_id, table.channel_id)))


async def public_words(ctx: Context, table: Table) -> Words:
    return words_in(
        (await ctx.services.profiles.server(table.server_id)).language or table.language
    )


async def add_to_thread(ctx: Context, table: Table, user_id: int) -> None:
    if table.parent_id:
        try:
            await wait_uncancelled(
                undocumented.add_to_thread(ctx.app.client, table.channel_id, user_id)
            )
        except REQUEST_ERRORS as error:
            # The link still opens a public thread, and joining again repeats this.
            log.warning("Adding someone to table %x's thread failed: %s", table.id, describe(error))


async def join(ctx: Context, table: Table) -> None:
    member = ctx.interaction.user
    if not isinstance(member, discord.Member) or table.server_id != ctx.server_id or table.unlisted:
        raise BadCustomId
    if not permissions.can_see(member, table.parent_id or table.channel_id):
        raise Refusal(DiscordCode.CANNOT_SEE)
    await welcome(ctx, await ctx.services.directory.join(table, await ctx.guest()))


async def join_by_code(ctx: Context, code: str) -> None:
    await join(ctx, await ctx.services.directory.with_code(ctx.server_id, code))


async def join_tapped(ctx: Context, tap: Tap) -> None:
    if tap.argument and read_number(tap.argument) != ctx.user_id:
        raise Refusal(TableCode.NOT_INVITED)
    table = await ctx.services.tables.get(tap.table_id)
    if (
        table.options.private
        and table.channel_id != ctx.channel_id
        and not table.player(ctx.user_id)
    ):
        raise Refusal(TableCode.NOT_INVITED)
    await join(ctx, table)


async def welcome(ctx: Context, table: Table) -> None:
    """Answer someone who has just been seated, or has asked for a seat."""
    words, player = ctx.words, table.player(ctx.user_id)
    if player and player.role is Role.ASKING:
        await ctx.reply.tell(words("join-asked", name=person(words, table.host.name)))
        return await _ask_host(ctx, table, player.name)
    if table.channel_id == ctx.channel_id:
        await open_panel(ctx, table.id)
        return await add_to_thread(ctx, table, ctx.user_id)
    await add_to_thread(ctx, table, ctx.user_id)
    said = words("join-seated", thread=f"<#{table.channel_id}>")
    await ctx.reply.tell(screen(said, way_there(words, table)))


async def _ask_host(ctx: Context, table: Table, name: str) -> None:
    words, host = await public_words(ctx, table), table.host.user_id
    asking = screen(
        words("join-request", host=f"<@{host}>", name=person(words, name)),
        row(
            button(
                words("button-let-in"), custom_id(table.id, Action.LET_IN, ctx.user_id), Style.GREEN
            ),
            button(words("button-turn-away"), custom_id(table.id, Action.TURN_AWAY, ctx.user_id)),
        ),
        accent=Accent.GOLD,
    )
    channel = ctx.app.client.get_partial_messageable(table.channel_id)
    await wait_uncancelled(channel.send(view=asking.view(), allowed_mentions=only(host)))


async def request_answered(ctx: Context, tap: Tap) -> None:
    asker, agreed = read_number(tap.argument), tap.action is Action.LET_IN
    table = await table_here(ctx, tap.table_id)
    table = await ctx.services.tables.change(
        table.id, seats.answer_request, ctx.user_id, asker, agreed
    )
    words, player = await public_words(ctx, table), table.player(asker)
    name = person(words, player.name if player else "")
    await ctx.reply.tell(ctx.words("join-agreed" if agreed else "join-declined", name=name))
    if agreed:
        await add_to_thread(ctx, table, asker)
        hand = row(action_button(words, table_view(table), Action.HAND, Style.GREEN))
        await ctx.reply.announce(screen(words("join-let-in", mention=f"<@{asker}>"), hand), asker)
    elif not table.options.private:
        await ctx.reply.announce(screen(words("join-turned-away", mention=f"<@{asker}>")), asker)
    if ctx.interaction.message:
        await wait_uncancelled(ctx.interaction.message.delete())


def require_invitable(ctx: Context, friend: discord.Member | discord.User, place: Place) -> None:
    name, channel = friend.display_name, ctx.interaction.channel
    if friend.bot:
        raise Refusal(DiscordCode.INVITE_BOT)
    if friend.id == ctx.user_id:
        raise Refusal(TableCode.ALREADY_SEATED, name=name)
    # The invitation appears here, and the game is there.
    here = channel.parent_id if isinstance(channel, discord.Thread) else ctx.channel_id
    channels = (here, place.parent_id or place.channel_id)
    if not isinstance(friend, discord.Member) or not all(
        permissions.can_see(friend, c) for c in channels
    ):
        raise Refusal(DiscordCode.FRIEND_CANNOT_SEE, name=name)
    if not ctx.services.invitations.allows(ctx.user_id):
        raise Refusal(TableCode.TOO_MANY_INVITATIONS)


async def invite(ctx: Context, table: Table, friend: discord.Member | discord.User) -> None:
    require_seated(table, ctx.user_id)
    require_invitable(ctx, friend, Place(table.server_id, table.channel_id, table.parent_id))
    await send_invitation(ctx, table, friend)


async def send_invitation(ctx: Context, table: Table, friend: discord.abc.User) -> None:
    guest = await ctx.guest(friend)
    table = await ctx.services.tables.change(table.id, seats.invite, ctx.user_id, guest)
    if ctx.reply.owes_message:
        await ctx.reply.tell(ctx.words("invite-sent", name=person(ctx.words, guest.name)))
    if table.channel_id == ctx.channel_id:
        await add_to_thread(ctx, table, friend.id)
    await ctx.reply.announce(await invitation(ctx, table, friend.id), friend.id)


async def invitation(ctx: Context, table: Table, friend_id: int | None = None) -> Screen:
    words = await public_words(ctx, table)
    said = words(
        "invitation" if friend_id else "invitation-open",
        mention=f"<@{friend_id}>",
        name=person(words, ctx.interaction.user.display_name),
        mode=phrases.mode_name(words, table.rules.mode),
        thread=f"<#{table.channel_id}>",
    )
    seat = button(
        words("button-join"), custom_id(table.id, Action.JOIN, friend_id or ""), Style.GREEN
    )
    return screen(said, row(seat), accent=Accent.GOLD)


async def members_picked(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    require_seated(table, ctx.user_id)
    # A picker keeps its choice until its message is edited, and choosing the same sends nothing.
    await ctx.app.publisher.refresh(table)
    for friend in undocumented.picked_members(ctx.interaction):
        try:
            await invite(ctx, table, friend)
        except Refusal as refusal:
            await ctx.reply.tell(phrases.explain(ctx.words, refusal))


async def leave(ctx: Context, table: Table) -> None:
    """From another channel, ask first: the person may have meant a different game."""
    await _leave(ctx, table, sure=table.channel_id == ctx.channel_id)


async def leave_tapped(ctx: Context, tap: Tap) -> None:
    await _leave(ctx, await ctx.services.tables.get(tap.table_id), sure=tap.argument == "now")


async def _leave(ctx: Context, table: Table, *, sure: bool) -> None:
    require_seated(table, ctx.user_id)
    require_open(table)
    words = ctx.words
    if table.status is Status.PLAYING and not sure:
        confirm = button(
            words("button-leave-now"), custom_id(table.id, Action.LEAVE, "now"), Style.RED
        )
        asked = words("leave-confirm", people=len(table.seated), thread=f"<#{table.channel_id}>")
        return await ctx.reply.tell(screen(asked, row(confirm)))
    ctx.vacate_panel()
    table = await ctx.services.tables.change(table.id, seats.leave, ctx.user_id)
    await ctx.reply.show(
        screen(words("left-game" if table.status is Status.PLAYING else "left-table"))
    )


async def end(ctx: Context, table: Table) -> None:
    here, has = table.channel_id == ctx.channel_id, ctx.interaction.permissions
    if not here and table.status is Status.PLAYING:
        raise Refusal(DiscordCode.GAME_ELSEWHERE, threads=Markup(f"<#{table.channel_id}>"))
    moderator = here and (
        has.administrator or has.manage_guild or has.manage_threads or has.manage_messages
    )
    if not moderator:
        require_seated(table, ctx.user_id)
        for other in table.present:
            if other.user_id and other.user_id != ctx.user_id:
                await ctx.app.publisher.has_left_server(table, other.user_id)
    first_vote = not any(player.wants_end for player in table.players)
    table = await ctx.services.tables.change(table.id, seats.vote_to_end, ctx.user_id, moderator)
    if not table.status.is_open:
        return await ctx.reply.tell(ctx.words("end-done"))
    seen = table_view(table)
    await ctx.reply.tell(lines(ctx.words("end-voted"), votes(ctx.words, seen)))
    if first_vote and here:
        words = await public_words(ctx, table)
        name = person(words, ctx.interaction.user.display_name)
        await ctx.reply.announce(
            screen(words("end-asked", name=name), row(action_button(words, seen, Action.END)))
        )


async def end_tapped(ctx: Context, tap: Tap) -> None:
    await end(ctx, await table_here(ctx, tap.table_id))


async def voice(ctx: Context, table: Table) -> None:
    if (guild := ctx.interaction.guild) is None:
        raise Refusal(DiscordCode.SERVER_ONLY)
    require_open(table)
    require_seated(table, ctx.user_id)
    channel_id, is_new = await ctx.app.voice.channel_for(table, guild)

    def linking(words: Words) -> Screen:
        way = link(words("button-join-voice"), phrases.address(guild.id, channel_id))
        return screen(words("voice-link", channel=f"<#{channel_id}>"), row(way))

    await ctx.reply.tell(linking(ctx.words))
    if is_new and table.channel_id == ctx.channel_id:
        await ctx.reply.announce(linking(await public_words(ctx, table)))


async def voice_tapped(ctx: Context, tap: Tap) -> None:
    await voice(ctx, await table_here(ctx, tap.table_id))
