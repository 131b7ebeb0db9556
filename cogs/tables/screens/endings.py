"""The message of a table that has closed before its match was played to the end."""

from cogs.framework.components import Accent, Part, Picture, Screen, Style, lines, row, screen
from cogs.tables.ids import Action
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.invitations import new_table
from cogs.tables.screens.result_picture import match_scene
from cogs.tables.screens.scores import match_end, standings
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def closed(words: Words, table: TableView) -> Screen:
    begun = "yes" if table.hand_number else "no"
    totals = standings(words, table).replace("**", "") if table.scores else ""
    return screen(
        lines(words(f"closed-{table.status}", begun=begun), *match_end(words, table)),
        Picture(match_scene(words, table), totals) if table.scores else None,
        row(_onward(words, table)),
        accent=None if table.scores else Accent.QUIET,
    )


def _onward(words: Words, table: TableView) -> Part:
    if table.options.leads_to:
        return action_button(words, table, table.options.leads_to, Style.GREEN)
    if table.view and not table.options.arranged:
        return action_button(words, table, Action.REMATCH, Style.GREEN)
    return new_table(words)
