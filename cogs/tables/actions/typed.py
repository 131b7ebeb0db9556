"""Playing what someone typed after `/rummy move`."""

from cogs.tables.actions import panel_buttons
from cogs.tables.actions.panel_tap import PanelTap
from cogs.tables.screens.vocabulary import vocabulary, with_cards_spelt
from rummy_bot.engine.moves import Undo
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.profiles import Sort
from rummy_bot.tables.player.typed.reading import read_typed
from rummy_bot.tables.player.typed.vocabulary import Tool

_TOOLS = {
    Tool.SORT: panel_buttons.sort,
    Tool.SUGGEST: panel_buttons.suggest,
    Tool.CLEAR: panel_buttons.clear,
}


async def play_typed(tap: PanelTap, text: str) -> None:
    try:
        typed = read_typed(text, tap.view, vocabulary(tap.words.language))
    except Refusal as refusal:
        if tap.ctx.person.settings.cards_as_words:
            raise with_cards_spelt(tap.words, refusal) from None
        raise
    if typed.moves == (Undo(),) and (bench := tap.state.bench):
        # A step on the tray is no move yet, so the engine has nothing to take back.
        tap.state.bench = bench.before
        tap.state.select([])
    elif typed.moves:
        await tap.play(*typed.moves)
    for tool in typed.tools:
        await (_sort_by(tap, tool) if isinstance(tool, Sort) else _TOOLS[tool](tap))
    if typed.cut_short:
        tap.state.notice = tap.words("panel-cut-short")


async def _sort_by(tap: PanelTap, order: Sort) -> None:
    ctx = tap.ctx
    ctx.person = await ctx.services.profiles.change_settings(
        ctx.user_id, sort=order, own_order=False
    )
    tap.state.notice = ctx.words("panel-sorted", order=ctx.words(f"sort-{order}"))
