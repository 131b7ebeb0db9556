"""What a table may owe its channel, and how its delivery is noted in the table."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from rummy_bot.model.table import Table
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import has_company

Changes = dict[str, Any]  # to `Posts`


class Due(Enum):
    """The most urgent comes first."""

    UNPING = auto()
    SUMMARY = auto()
    NEW_BOARD = auto()
    PING = auto()
    BOARD = auto()


class Lane(Enum):
    """A table's lanes don't wait for each other.

    discord.py sleeps after the edit that empties a rate limit, and a ping mustn't wait for that.
    """

    POSTS = (Due.UNPING, Due.SUMMARY, Due.NEW_BOARD, Due.PING)
    EDITS = (Due.BOARD,)


def is_awaited(table: Table) -> bool:
    """Whether anyone is likely to be waiting for an edit of this table's board.

    A lone player looks at their panel instead, and after a hand everyone reads the summary.
    """
    return table.deal is None or (has_company(table) and not table.deal.result)


def marked_done(table: Table, due: Due) -> Changes:
    """The changes that mark this message as no longer due, whether or not it was delivered.

    A board that was given up comes back with the table's next change.
    """
    match due:
        case Due.UNPING:
            return {"ping_id": None, "ping_number": 0}
        case Due.PING:
            return {"ping_id": None, "ping_number": table.ping_wanted}
        case Due.SUMMARY:
            return {"summary_hand": len(table.scores)}
        case Due.NEW_BOARD | Due.BOARD:
            return {"board_news": table.news}


def posted(table: Table, _moment: Moment, changes: Changes) -> Table:
    # An edit of the old board may end after a new board was posted.
    if "board_news" in changes and "board_id" not in changes:
        changes = changes | {"board_news": max(changes["board_news"], table.posts.board_news)}
    posts = replace(table.posts, **changes)
    return table if posts == table.posts else replace(table, posts=posts)


def board_lost(table: Table, _moment: Moment, board_id: int | None) -> Table:
    if table.posts.board_id != board_id:
        return table
    return replace(table, news=table.news + 1, posts=replace(table.posts, board_id=None))
