"""The last hand's result, on the panel of the player who asks for it."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.tables.actions.panel import open_panel
from cogs.tables.panel.state import Page, PanelState
from rummy_bot.model.table import Table
from rummy_bot.tables.player.table_view import table_view


async def result_tapped(ctx: Context, tap: Tap) -> None:
    async def show(table: Table, state: PanelState) -> None:
        state.follow(table_view(table, ctx.user_id))
        state.page = Page.RESULT

    await open_panel(ctx, tap.table_id, show)
