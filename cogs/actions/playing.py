"""Reaching one's hand from outside the panel, by button or by keyboard; and the rules."""

from discord import app_commands

from cogs.actions.joining import table_meant
from cogs.actions.panel import move_typed, open_panel, table_here
from cogs.context import Interaction, Visit
from cogs.panel.state import Desk
from cogs.screens.rules import rules_pieces
from cogs.transport.components import MENU_OPTIONS, screen
from cogs.transport.custom_ids import Tap, read_number
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import play
from rummy_bot.tables.player.table_view import sight_of
from rummy_bot.tables.player.typed_moves import completions
from rummy_bot.tables.services.profiles import usual_options

_LONGEST_CHOICE = 100


async def hand(visit: Visit) -> None:
    await open_panel(visit, (await table_meant(visit, here=True)).id)


async def hand_tapped(visit: Visit, tap: Tap) -> None:
    table = await table_here(visit, tap.table_id)
    if not table.status.is_open and not table.lesson:
        # My hand never goes stale: under a finished match it opens the rematch.
        later = await visit.club.opener.latest_in(visit.channel_id)
        if later and any(player.user_id == visit.user_id for player in later.seated):
            table = later
    await open_panel(visit, table.id)


async def next_hand(visit: Visit, tap: Tap) -> None:
    ended = read_number(tap.argument)

    async def ready(table: Table, _desk: Desk) -> None:
        await visit.club.tables.change(table.id, play.ready, visit.user_id, ended)

    await open_panel(visit, tap.table_id, ready)


async def move(visit: Visit, text: str) -> None:
    await move_typed(visit, await table_meant(visit, here=True), text)


async def complete_move(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    try:
        table = await interaction.client.club.opener.latest_in(interaction.channel_id or 0)
    except (Refusal, Unavailable):
        return []
    view = sight_of(table, interaction.user.id).view if table and table.status.is_open else None
    found = completions(view, text, MENU_OPTIONS) if view else []
    return [
        app_commands.Choice(name=each, value=each) for each in found if len(each) <= _LONGEST_CHOICE
    ]


async def rules(visit: Visit, mode: Mode | None) -> None:
    table = await visit.club.opener.latest_in(visit.channel_id)
    if table and mode in (None, table.rules.mode):
        return await _explain(visit, table.rules)
    await _explain(visit, usual_options(visit.person, await visit.server(), mode, solo=True).rules)


async def rules_tapped(visit: Visit, tap: Tap) -> None:
    await _explain(visit, (await table_here(visit, tap.table_id)).rules)


async def _explain(visit: Visit, played: Rules) -> None:
    await visit.tell(screen(*rules_pieces(visit.words, visit.look, played)))
