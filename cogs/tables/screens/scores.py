"""How a match stands, for the messages that have no picture of the seats."""

from cogs.framework.components import lines
from cogs.tables.screens import phrases
from rummy_bot.engine.match import Match
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def hand_title(words: Words, match: Match, hand_number: int) -> str:
    """`match` is as it stood before this hand. A void hand is dealt again, so it adds one."""
    if match.hands_left is None:
        return words("hand-number", hand=hand_number)
    return words("hand-of", hand=hand_number, last=hand_number + match.hands_left - 1)


def tokens(words: Words, table: TableView, match: Match, seat: int) -> str:
    """Tokens decide only who gets the trophy, so without one they aren't shown."""
    won = match.hands_won[seat]
    return f" · {words('tokens', tokens=won)}" if won and table.options.trophy else ""


def standings(words: Words, table: TableView) -> str:
    """The best seat first."""
    match, names = table.match, phrases.seat_names(words, table)
    return lines(
        *(
            f"**{names[seat]}** · {words('points', points=match.totals[seat])}"
            + tokens(words, table, match, seat)
            for seat in sorted(range(match.seats), key=lambda seat: match.places[seat])
        )
    )
