"""Noticing another application's token before it costs anybody a game.

With the wrong token, the bot would think that its servers had removed it, and close their games.
"""

import logging
from contextlib import aclosing

import click
import discord
from sqlalchemy import URL

from cogs.framework import undocumented
from cogs.framework.permissions import invite_link
from rummy_bot.cli.connecting import REQUEST_TIMEOUT
from rummy_bot.cli.settings import source_of
from rummy_bot.model.channels import Shards
from rummy_bot.storage.store import Store

log = logging.getLogger(__name__)

_NOTE = "application"


async def require_own_games(client: discord.Client, url: URL, *, accept: bool) -> None:
    """Refuse an application that would lose games, unless told to `accept` it. Then store it."""
    async with aclosing(Store(url)) as store:
        known = await store.upkeep.note(_NOTE)
        if known == str(client.application_id):
            return
        if not accept and (fault := await games_at_risk(client, store)):
            raise click.ClickException(fault)
        if known:
            log.warning("The games now belong to application %s", client.application_id)
        await store.upkeep.set_note(_NOTE, str(client.application_id))


async def games_at_risk(client: discord.Client, store: Store) -> str | None:
    """Return a warning if the token is another application's and games would be closed."""
    assert client.application
    application, known = client.application, await store.upkeep.note(_NOTE)
    if known == str(application.id) or not (games := await store.games.open_places(Shards())):
        return None
    servers = {server.id for server in await undocumented.servers_of(client, REQUEST_TIMEOUT)}
    lost = sum(game.server_id not in servers for game in games)
    if not lost:
        return None
    doubt = f"but the games are those of application {known}" if known else "maybe the wrong one"
    return (
        f"DISCORD_TOKEN in {source_of('DISCORD_TOKEN')} is that of the application "
        f"{application.name!r} ({application.id}), {doubt}.\n"
        f"It isn't on the servers of {lost} of the open games, and starting would close those.\n"
        "If the token is wrong, put the right one back. If it is right, start once with "
        "--new-application to let those games close. "
        "To keep them with this application, first add it to their servers:\n"
        f"{invite_link(application.id)}"
    )
