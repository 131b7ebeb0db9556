"""Ending a match early, and the message of a table that has closed."""

from cogs.screens import phrases
from cogs.screens.buttons import action_button
from cogs.screens.phrases import person
from cogs.transport.components import (
    Accent,
    Screen,
    Style,
    lines,
    row,
    screen,
)
from cogs.transport.custom_ids import Action
from renderers.scenes import SEAT_MARKS
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def votes(words: Words, table: TableView) -> str | None:
    voters = [person(words, seat.name or "") for seat in table.seats if seat.wants_end]
    if not voters or not table.status.is_open:
        return None
    return words(
        "end-votes", names=words.listing(voters), votes=len(voters), needed=table.votes_needed
    )


def scoreboard(words: Words, table: TableView) -> str:
    match, names = table.match, phrases.seat_names(words, table)
    return lines(
        *(
            f"{SEAT_MARKS[seat]} **{names[seat]}** · "
            + words("score-line", points=match.totals[seat], tokens=match.hands_won[seat])
            for seat in sorted(range(match.seats), key=lambda seat: match.places[seat])
        )
    )


def closed(words: Words, table: TableView) -> Screen:
    begun = "yes" if table.hand_number else "no"
    again = table.view and any(seat.held for seat in table.seats)
    return screen(
        words(f"closed-{table.status}", begun=begun),
        scoreboard(words, table) if table.scores else None,
        row(action_button(words, table, Action.REMATCH, Style.GREEN)) if again else None,
        accent=Accent.QUIET,
    )
