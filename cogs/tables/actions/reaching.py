"""Reaching a table's people: its thread, their languages, and messages that ping them."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from cogs.framework import undocumented, wording
from cogs.framework.components import Part, Screen, link, plain_message, row
from cogs.framework.context import Context
from cogs.framework.errors import REQUEST_ERRORS, describe
from cogs.framework.posting import post
from cogs.framework.requests import wait_uncancelled
from cogs.tables.screens.invitations import mentions
from rummy_bot.locales import Words, words_in
from rummy_bot.model.table import Player, Table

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
    if before.hand_number or not table.hand_number:
        return

    def started(words: Words, user_ids: Sequence[int]) -> Screen:
        return plain_message(words("ping-started", mention=mentions(user_ids)), pings=user_ids)

    await ping(ctx, table, [p for p in table.seated if p.user_id != ctx.user_id], started)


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
) -> list[int] | None:
    """Post `message` at the table, once for each language that these players read.

    Return the messages' ids, or None if Discord refused one.
    """
    readers = defaultdict(list)
    for player in players:
        if player.user_id:
            chosen = (await ctx.services.profiles.person(player.user_id)).settings.language
            readers[chosen or player.language].append(player.user_id)
    posted = []
    for language, user_ids in readers.items():
        shown, key = message(words_in(language), user_ids), f"{ctx.interaction.id} {user_ids}"
        try:
            posted.append((await post(ctx.app.client, table.channel_id, shown, key)).id)
        except REQUEST_ERRORS as error:
            log.warning("A ping at table %x failed: %s", table.id, describe(error))
            return None
    return posted
