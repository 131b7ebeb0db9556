"""Getting to a table and away from it: joining, inviting, leaving, ending, and voice."""

import logging
from typing import Any

import discord

from cogs.actions.panel import open_panel, table_here
from cogs.context import Visit, only
from cogs.screens import board, phrases
from cogs.screens.phrases import Markup, person
from cogs.transport import permissions
from cogs.transport.components import Accent, Part, Screen, Style, button, lines, link, row, screen
from cogs.transport.custom_ids import Do, Garbled, Tap, custom_id, read_number
from cogs.transport.errors import TROUBLE, Cannot, describe
from cogs.transport.requests import patiently
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import No
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import seats
from rummy_bot.tables.changes.checks import require_open, require_seated
from rummy_bot.tables.player.table_view import sight_of

log = logging.getLogger(__name__)


async def table_meant(visit: Visit, *, here: bool = False) -> Table:
    """The game in this channel; failing that, the visitor's only one on this server."""
    opener = visit.club.opener
    table = await opener.latest_in(visit.channel_id)
    if table and (table.status.is_open or here):
        return table
    mine = [t for t in await opener.games_of(visit.user_id) if t.server_id == visit.server_id]
    if not mine:
        raise Refusal(Cannot.NO_GAME_HERE)
    if here or mine[1:]:
        raise Refusal(
            Cannot.GAME_ELSEWHERE, threads=Markup(" ".join(f"<#{t.channel_id}>" for t in mine))
        )
    return mine[0]


def way_there(words: Words, table: Table) -> Part | None:
    return row(link(words("button-go"), phrases.address(table.server_id, table.channel_id)))


async def public_words(visit: Visit, table: Table) -> Words:
    return words_in((await visit.club.profiles.server(table.server_id)).language or table.language)


async def add_to_thread(visit: Visit, table: Table, user_id: int) -> None:
    if table.parent_id:
        try:
            await patiently(visit.bot.http.add_user_to_thread(table.channel_id, user_id))
        except TROUBLE as error:
            # The link still opens a public thread, and joining again repeats this.
            log.warning("Adding someone to table %x's thread failed: %s", table.id, describe(error))


async def join(visit: Visit, table: Table) -> None:
    member = visit.interaction.user
    if not isinstance(member, discord.Member) or table.server_id != visit.server_id or table.lesson:
        raise Garbled
    if not permissions.can_see(member, table.parent_id or table.channel_id):
        raise Refusal(Cannot.CANNOT_SEE)
    await welcome(visit, await visit.club.opener.join(table, await visit.guest()))


async def join_by_code(visit: Visit, code: str) -> None:
    await join(visit, await visit.club.opener.with_code(visit.server_id, code))


async def join_tapped(visit: Visit, tap: Tap) -> None:
    if tap.argument and read_number(tap.argument) != visit.user_id:
        raise Refusal(No.NOT_INVITED)
    table = await visit.club.tables.get(tap.table_id)
    if (
        table.options.private
        and table.channel_id != visit.channel_id
        and not table.player(visit.user_id)
    ):
        raise Refusal(No.NOT_INVITED)
    await join(visit, table)


async def welcome(visit: Visit, table: Table) -> None:
    """Answer someone who has just been seated, or has asked for a seat."""
    words, player = visit.words, table.player(visit.user_id)
    if player and player.role is Role.ASKING:
        await visit.tell(words("join-asked", name=person(words, table.host.name)))
        return await _ask_host(visit, table, player.name)
    if table.channel_id == visit.channel_id:
        await open_panel(visit, table.id)
        return await add_to_thread(visit, table, visit.user_id)
    await add_to_thread(visit, table, visit.user_id)
    said = words("join-seated", thread=f"<#{table.channel_id}>")
    await visit.tell(screen(said, way_there(words, table)))


async def _ask_host(visit: Visit, table: Table, name: str) -> None:
    words, host = await public_words(visit, table), table.host.user_id
    asking = screen(
        words("join-request", host=f"<@{host}>", name=person(words, name)),
        row(
            button(
                words("button-let-in"), custom_id(table.id, Do.LET_IN, visit.user_id), Style.GREEN
            ),
            button(words("button-turn-away"), custom_id(table.id, Do.TURN_AWAY, visit.user_id)),
        ),
        accent=Accent.GOLD,
    )
    channel = visit.bot.get_partial_messageable(table.channel_id)
    await patiently(channel.send(view=asking.view(), allowed_mentions=only(host)))


async def request_answered(visit: Visit, tap: Tap) -> None:
    asker, agreed = read_number(tap.argument), tap.action is Do.LET_IN
    table = await table_here(visit, tap.table_id)
    table = await visit.club.tables.change(
        table.id, seats.answer_request, visit.user_id, asker, agreed
    )
    words, player = await public_words(visit, table), table.player(asker)
    name = person(words, player.name if player else "")
    await visit.tell(visit.words("join-agreed" if agreed else "join-declined", name=name))
    if agreed:
        await add_to_thread(visit, table, asker)
        hand = row(board.action(words, sight_of(table), Do.HAND, Style.GREEN))
        await visit.announce(screen(words("join-let-in", mention=f"<@{asker}>"), hand), asker)
    elif not table.options.private:
        await visit.announce(screen(words("join-turned-away", mention=f"<@{asker}>")), asker)
    if visit.interaction.message:
        await patiently(visit.interaction.message.delete())


def require_invitable(visit: Visit, friend: discord.Member | discord.User, place: Place) -> None:
    name, channel = friend.display_name, visit.interaction.channel
    if friend.bot:
        raise Refusal(Cannot.INVITE_BOT)
    if friend.id == visit.user_id:
        raise Refusal(No.ALREADY_SEATED, name=name)
    # The invitation appears here, and the game is there.
    here = channel.parent_id if isinstance(channel, discord.Thread) else visit.channel_id
    channels = (here, place.parent_id or place.channel_id)
    if not isinstance(friend, discord.Member) or not all(
        permissions.can_see(friend, c) for c in channels
    ):
        raise Refusal(Cannot.FRIEND_CANNOT_SEE, name=name)
    if not visit.club.invitations.allows(visit.user_id):
        raise Refusal(No.TOO_MANY_INVITATIONS)


async def invite(visit: Visit, table: Table, friend: discord.Member | discord.User) -> None:
    require_seated(table, visit.user_id)
    require_invitable(visit, friend, Place(table.server_id, table.channel_id, table.parent_id))
    await send_invitation(visit, table, friend)


async def send_invitation(visit: Visit, table: Table, friend: discord.abc.User) -> None:
    guest = await visit.guest(friend)
    table = await visit.club.tables.change(table.id, seats.invite, visit.user_id, guest)
    if visit.owes_message:
        await visit.tell(visit.words("invite-sent", name=person(visit.words, guest.name)))
    if table.channel_id == visit.channel_id:
        await add_to_thread(visit, table, friend.id)
    await visit.announce(await invitation(visit, table, friend.id), friend.id)


async def invitation(visit: Visit, table: Table, friend_id: int | None = None) -> Screen:
    words = await public_words(visit, table)
    said = words(
        "invitation" if friend_id else "invitation-open",
        mention=f"<@{friend_id}>",
        name=person(words, visit.interaction.user.display_name),
        mode=phrases.mode_name(words, table.rules.mode),
        thread=f"<#{table.channel_id}>",
    )
    seat = button(words("button-join"), custom_id(table.id, Do.JOIN, friend_id or ""), Style.GREEN)
    return screen(said, row(seat), accent=Accent.GOLD)


async def members_picked(visit: Visit, tap: Tap) -> None:
    table = await table_here(visit, tap.table_id)
    require_seated(table, visit.user_id)
    # A picker keeps its choice until its message is edited, and choosing the same sends nothing.
    await visit.bot.publisher.refresh(table)
    for friend in _picked(visit):
        try:
            await invite(visit, table, friend)
        except Refusal as refusal:
            await visit.tell(phrases.explain(visit.words, refusal))


def _picked(visit: Visit) -> list[discord.Member | discord.User]:
    data: Any = visit.interaction.data
    picker: discord.ui.UserSelect[Any] = discord.ui.UserSelect()
    # discord.py resolves members only for its own items.
    picker._refresh_state(visit.interaction, data)
    if not picker.values or any(isinstance(each, str) for each in picker.values):
        raise Garbled
    return picker.values


async def leave(visit: Visit, table: Table) -> None:
    """From another channel it asks first, since they may have meant something else."""
    await _leave(visit, table, sure=table.channel_id == visit.channel_id)


async def leave_tapped(visit: Visit, tap: Tap) -> None:
    await _leave(visit, await visit.club.tables.get(tap.table_id), sure=tap.argument == "now")


async def _leave(visit: Visit, table: Table, *, sure: bool) -> None:
    require_seated(table, visit.user_id)
    require_open(table)
    words = visit.words
    if table.status is Status.PLAYING and not sure:
        confirm = button(words("button-leave-now"), custom_id(table.id, Do.LEAVE, "now"), Style.RED)
        asked = words("leave-confirm", people=len(table.seated), thread=f"<#{table.channel_id}>")
        return await visit.tell(screen(asked, row(confirm)))
    visit.bot.panels.vacate(visit)
    table = await visit.club.tables.change(table.id, seats.leave, visit.user_id)
    await visit.show(screen(words("left-game" if table.status is Status.PLAYING else "left-table")))


async def end(visit: Visit, table: Table) -> None:
    here, has = table.channel_id == visit.channel_id, visit.interaction.permissions
    if not here and table.status is Status.PLAYING:
        raise Refusal(Cannot.GAME_ELSEWHERE, threads=Markup(f"<#{table.channel_id}>"))
    moderator = here and (
        has.administrator or has.manage_guild or has.manage_threads or has.manage_messages
    )
    if not moderator:
        require_seated(table, visit.user_id)
        for other in table.present:
            if other.user_id and other.user_id != visit.user_id:
                await visit.bot.publisher.has_left_server(table, other.user_id)
    first_vote = not any(player.wants_end for player in table.players)
    table = await visit.club.tables.change(table.id, seats.vote_to_end, visit.user_id, moderator)
    if not table.status.is_open:
        return await visit.tell(visit.words("end-done"))
    sight = sight_of(table)
    await visit.tell(lines(visit.words("end-voted"), board.votes(visit.words, sight)))
    if first_vote and here:
        words = await public_words(visit, table)
        name = person(words, visit.interaction.user.display_name)
        await visit.announce(
            screen(words("end-asked", name=name), row(board.action(words, sight, Do.END)))
        )


async def end_tapped(visit: Visit, tap: Tap) -> None:
    await end(visit, await table_here(visit, tap.table_id))


async def voice(visit: Visit, table: Table) -> None:
    if (guild := visit.interaction.guild) is None:
        raise Refusal(Cannot.SERVER_ONLY)
    require_open(table)
    require_seated(table, visit.user_id)
    channel_id, is_new = await visit.bot.voice.channel_for(table, guild)

    def linking(words: Words) -> Screen:
        way = link(words("button-join-voice"), phrases.address(guild.id, channel_id))
        return screen(words("voice-link", channel=f"<#{channel_id}>"), row(way))

    await visit.tell(linking(visit.words))
    if is_new and table.channel_id == visit.channel_id:
        await visit.announce(linking(await public_words(visit, table)))


async def voice_tapped(visit: Visit, tap: Tap) -> None:
    await voice(visit, await table_here(visit, tap.table_id))
