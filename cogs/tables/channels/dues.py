"""Works out which public message a table is due to send, and notes in the table that it has."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

import discord
from cachetools import LRUCache

from cogs.framework.activity import ChannelActivity
from cogs.framework.delivery import RepostLimit
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.support.clock import DAY, HOUR, Clock
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import has_company

Changes = dict[str, Any]
"""New values for fields of a table's `Posts`."""


class Due(Enum):
    DELETE_PING = auto()
    SUMMARY = auto()
    NEW_BOARD = auto()
    PING = auto()
    BOARD = auto()


class Lane(Enum):
    """A lane sends its messages one at a time in this order, and doesn't wait for the other lane.

    discord.py sleeps after the edit that empties a rate limit, and a ping mustn't wait for that.
    """

    POSTS = (Due.DELETE_PING, Due.SUMMARY, Due.NEW_BOARD, Due.PING)
    EDITS = (Due.BOARD,)


_PINGS = (Due.PING, Due.DELETE_PING)


class _Forbidden(NamedTuple):
    table: Table
    # A ping has no picture, so Discord may accept it where it refuses the board.
    pings_too: bool


class Ledger:
    """Says what is due, from the table and from what Discord has refused this process."""

    def __init__(self, clock: Clock, activity: ChannelActivity) -> None:
        self._clock = clock
        self._activity = activity
        self._reposts = RepostLimit()
        self.forbidden: LRUCache[int, _Forbidden] = LRUCache(5000)
        self.uneditable_boards: LRUCache[int, bool] = LRUCache(5000)

    def next_due(self, table: Table, lane: Lane) -> Due | None:
        if not table.has_outdated_posts:
            return None
        return next((due for due in lane.value if self._is_due(table, due)), None)

    def allows_repost(self, table: Table) -> bool:
        """Whether the table's message may be posted again.

        The count restarts whenever a person acts at the table.
        """
        return self._reposts.allows((table.id, table.active_at))

    def note_forbidden(self, table: Table, due: Due) -> None:
        pings_too = due in _PINGS or self.is_forbidden(table, Due.PING)
        self.forbidden[table.id] = _Forbidden(table, pings_too)

    def is_forbidden(self, table: Table, due: Due) -> bool:
        refused = self.forbidden.get(table.id)
        return refused is not None and (refused.pings_too or due not in _PINGS)

    def _is_due(self, table: Table, due: Due) -> bool:
        """Whether this message should be sent now.

        A summary or ping that Discord forbade waits until the bot gets the permission.
        """
        posts = table.posts
        match due:
            case Due.DELETE_PING:
                return posts.ping_number not in (0, table.ping_wanted)
            case Due.SUMMARY:
                worth_waiting = table.status.is_open or self._clock.now() - table.active_at < DAY
                held = self.is_forbidden(table, due) and worth_waiting
                return posts.summary_hand != len(table.scores) and not held
            case Due.PING:
                return posts.ping_number != table.ping_wanted and not self.is_forbidden(table, due)
            case Due.NEW_BOARD | Due.BOARD:
                is_old = posts.board_news != table.news
                return is_old and self._needs_new_board(table) == (due is Due.NEW_BOARD)

    def _needs_new_board(self, table: Table) -> bool:
        posts = table.posts
        if table.is_solo and table.status not in (Status.EXPIRED, Status.DAMAGED):
            # A new line would land below the player's cards.
            return posts.board_id is None
        if posts.board_id is None or posts.board_hand != table.hand_number:
            return True
        if not table.status.is_open:
            # An edit notifies nobody, and players must hear that their match was cut short.
            return bool(table.hand_number) and not table.match.winners
        # Sending, unlike editing, also wakes an archived thread.
        if posts.board_id in self.uneditable_boards:
            return True
        if table.deal and table.deal.result:
            return False
        age = self._clock.now() - discord.utils.snowflake_time(posts.board_id).timestamp()
        return age > HOUR or self._activity.has_buried(table.channel_id, posts.board_id)


def is_awaited(table: Table) -> bool:
    """Say whether anyone is likely to be waiting for an edit of this table's board.

    A lone player looks at their panel instead, and after a hand everyone reads the summary.
    """
    return table.deal is None or (has_company(table) and not table.deal.result)


def next_to_sum_up(table: Table) -> int:
    """Return the first hand that has no summary yet. Several end while nothing can be posted."""
    ended = len(table.scores)
    return ended if table.is_solo else min(table.posts.summary_hand + 1, ended)


def marked_done(table: Table, due: Due) -> Changes:
    """Return the changes after which this message is no longer due, delivered or not.

    A board that was skipped is due again at the table's next change.
    """
    match due:
        case Due.DELETE_PING:
            return {"ping_id": None, "ping_number": 0}
        case Due.PING:
            return {"ping_id": None, "ping_number": table.ping_wanted}
        case Due.SUMMARY:
            return {"summary_hand": next_to_sum_up(table)}
        case Due.NEW_BOARD | Due.BOARD:
            return {"board_news": table.news}


def posted(table: Table, _moment: Moment, changes: Changes) -> Table:
    # An edit of the old board may end after a new board was posted.
    if "board_news" in changes and "board_id" not in changes:
        changes = changes | {"board_news": max(changes["board_news"], table.posts.board_news)}
    posts = replace(table.posts, **changes)
    return table if posts == table.posts else replace(table, posts=posts)


def board_outdated(table: Table, _moment: Moment) -> Table:
    return replace(table, news=table.news + 1)


def board_lost(table: Table, _moment: Moment, board_id: int | None) -> Table:
    if table.posts.board_id != board_id:
        return table
    return replace(table, news=table.news + 1, posts=replace(table.posts, board_id=None))
