"""Reaching a table's people: its thread, their languages, and messages that ping them."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from cogs.framework import undocumented, wording
from cogs.framework.components import Part, Screen, link, row
from cogs.framework.context import Context
from cogs.framework.errors import REQUEST_ERRORS, describe
from cogs.framework.posting import post
from cogs.framework.requests import wait_uncancelled
from cogs.tables.screens import pings
from rummy_bot.locales import Words, words_in
from rummy_bot.model.notices import FINAL_STATES, Notice, NoticeKind
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes import notices
from rummy_bot.tables.player.table_view import table_view

log = logging.getLogger(__name__)


def way_there(words: Words, table: Table) -> Part | None:
    return row(link(words("button-go"), wording.address(table.server_id, table.channel_id)))


async def directions(ctx: Context, table: Table, key: str, **figures: str) -> str:
    """A private message that names the table's public buttons, which may be in another language."""
    public = await ctx.app.courier.words(table)
    labels = {name: public(f"button-{name}") for name in ("hand", "join", "start")}
    return ctx.words(key, thread=f"<#{table.channel_id}>", **labels, **figures)


async def ping_if_started(ctx: Context, before: Table, table: Table) -> None:
    """Tell everyone else who is seated, because the lobby may have waited for hours."""
    if table.hand_number and not before.hand_number:
        others = [player for player in table.seated if player.user_id != ctx.user_id]
        await ping(ctx, table, others, partial(pings.started, table=table_view(table)))


async def tell_of_answer(ctx: Context, before: Table, table: Table) -> None:
    """Someone has joined or declined. If they were invited, or it began the match, say so."""
    invited = next((player for player in before.invited if player.user_id == ctx.user_id), None)
    if invited is None or table.hand_number != before.hand_number:
        return await ping_if_started(ctx, before, table)
    joined = any(player.user_id == ctx.user_id for player in table.seated)
    said = partial(pings.answered, table=table_view(table), name=invited.name, joined=joined)
    await ping(ctx, table, [table.host], said)


async def add_to_thread(ctx: Context, table: Table, user_id: int) -> None:
    if table.parent_id:
        try:
            await wait_uncancelled(
                undocumented.add_to_thread(ctx.app.client, table.channel_id, user_id)
            )
        except REQUEST_ERRORS as error:
            # The link still opens a public thread, and joining again repeats this.
            log.warning("Adding someone to table %x's thread failed: %s", table.id, describe(error))


async def ping(
    ctx: Context,
    table: Table,
    players: Iterable[Player],
    message: Callable[[Words, Sequence[int]], Screen],
    kind: NoticeKind = NoticeKind.PING,
) -> bool:
    """Post `message` at the table, once for each language that these players read.

    Return False if Discord refused one.
    """
    readers = defaultdict(list)
    for player in players:
        if player.user_id:
            chosen = (await ctx.services.profiles.person(player.user_id)).settings.language
            readers[chosen or player.language].append(player)
    for language, people in readers.items():
        user_ids = [player.user_id for player in people if player.user_id]
        shown, key = message(words_in(language), user_ids), f"{ctx.interaction.id} {user_ids}"
        try:
            sent = await post(ctx.app.client, table.channel_id, shown, key)
        except REQUEST_ERRORS as error:
            log.warning("A ping at table %x failed: %s", table.id, describe(error))
            return False
        await keep(ctx, table, Notice(table.channel_id, sent.id, kind, language), people)
    return True


async def keep(ctx: Context, table: Table, notice: Notice, readers: Iterable[Player] = ()) -> None:
    """Store a message that the asker caused. `table` is the table as that message shows it."""
    sender = table.player(ctx.user_id)
    notice = replace(
        notice,
        sender=sender.person_id if sender else 0,
        readers=tuple(player.person_id for player in readers),
        hand_number=table.hand_number,
    )
    shown = "" if (state := table.state_of(notice)) in FINAL_STATES else state
    await ctx.services.tables.change(table.id, notices.posted, replace(notice, shown=shown))
