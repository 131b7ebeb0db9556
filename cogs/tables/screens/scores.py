"""How a match stands, for the messages that have no picture of the seats."""

from cogs.framework.components import lines
from cogs.framework.wording import person, plain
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
    match, names = table.match, _names(words, table)
    return lines(
        *(
            f"**{names[seat]}** · {words('points', points=match.totals[seat])}"
            + tokens(words, table, match, seat)
            for seat in best_first(table, match)
        )
    )


def best_first(table: TableView, match: Match) -> list[int]:
    """Order the seats by their totals or, once the match is closed, by their places."""
    places = table.placing.places if table.placing else match.places
    return sorted(range(match.seats), key=lambda seat: (places[seat], match.places[seat]))


def match_end(words: Words, table: TableView) -> list[str]:
    """The lines that say who has won a closed match, and who has lost it by walking out."""
    if (placing := table.placing) is None:
        return []
    names = _names(words, table)

    def about(key: str, seats: tuple[int, ...], **figures: str) -> str:
        return words(key, name=words.listing(names[s] for s in seats), count=len(seats), **figures)

    told = [f"## {about('match-won', placing.winners)}"] if placing.winners else []
    if placing.walked_out:
        told.append(about("match-walked-out", placing.walked_out))
    if not told and table.scores and table.options.counted:
        told.append(words("closed-hands-count"))
    if placing.trophy_winners and (trophy := table.options.trophy):
        told.append(about("match-trophy", placing.trophy_winners, trophy=plain(trophy)))
    return told


def _names(words: Words, table: TableView) -> list[str]:
    """A result belongs to the person who began in the seat, whoever played it at the end."""
    names = phrases.seat_names(words, table)
    for seat, name in enumerate(table.placing.names if table.placing else ()):
        if name is not None:
            names[seat] = person(words, name)
    return names
