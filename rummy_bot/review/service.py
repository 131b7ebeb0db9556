"""Making each review once, one at a time, and within a limit for each person."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.view import SeatView
from rummy_bot.model.status import Mover
from rummy_bot.model.table import Player, Table
from rummy_bot.review.judge import review_hand
from rummy_bot.review.mistakes import Mistake, as_json, from_json, view_at
from rummy_bot.review.queries import PlayedHand, ReviewQueries
from rummy_bot.support.clock import HOUR
from rummy_bot.support.tasks import Locks
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.changes.checks import require_unsealed
from rummy_bot.tables.services.table_service import TableService

REVIEWS_AN_HOUR = 20  # Each person may ask for so many new reviews.
MOST_WAITING = 30  # With more, the last would be ready only after its message's token expired.


class ReviewCode(StrEnum):
    NOTHING_TO_REVIEW = auto()
    REVIEW_BUSY = auto()
    TOO_MANY_REVIEWS = auto()
    REVIEWS_CROWDED = auto()


@dataclass(frozen=True, slots=True)
class Review:
    hand: int
    hands: range  # The person may ask for a review of these hands of the table.
    mistakes: tuple[tuple[Mistake, SeatView], ...]  # Each comes with what the player saw.


class Reviews:
    def __init__(self, tables: TableService, workers: WorkerPool) -> None:
        self._tables = tables
        self._stored = ReviewQueries(tables.store.database)
        self._workers = workers.background()
        self._one_at_a_time = asyncio.Lock()
        self._person_locks = Locks()
        self._waiting: dict[int, tuple[int, int]] = {}  # Each person waits for one table and hand.

    async def of(
        self,
        table: Table,
        user_id: int,
        number: int | None,
        working: Callable[[int, int], Awaitable[None]],
    ) -> Review:
        """The review of this hand, or of the person's first.

        If it has yet to be made, `working` is told the hand and how many reviews are ahead of it.
        """
        player = table.player(user_id)
        hands = _hands_of(table, player)
        number = hands.start if number is None else number
        if player is None or number not in hands:
            raise Refusal(ReviewCode.NOTHING_TO_REVIEW)
        require_unsealed(table, self._tables.clock.now())
        hand = await self._stored.hand(table, number)
        moves = tuple(read_move(move.text) for move in hand.log)
        key = player.person_id, table.id, number
        if (stored := await self._stored.find(*key)) is None:
            if self._waiting.get(player.person_id, key[1:]) != key[1:]:
                raise Refusal(ReviewCode.REVIEW_BUSY)
            # A second tap waits here for the first one's review.
            async with self._person_locks[player.person_id]:
                if (stored := await self._stored.find(*key)) is None:
                    stored = await self._make(table, player, number, hand, working)
        mistakes = map(from_json, stored)
        return Review(number, hands, tuple((m, view_at(hand.deal, moves, m)) for m in mistakes))

    def close(self) -> None:
        self._workers.close()

    async def _make(
        self,
        table: Table,
        player: Player,
        number: int,
        hand: PlayedHand,
        working: Callable[[int, int], Awaitable[None]],
    ) -> list[Any]:
        assert player.seat is not None
        clock, person_id = self._tables.clock, player.person_id
        recent = await self._stored.times_since(person_id, clock.now() - HOUR, clock.now())
        if len(recent) >= REVIEWS_AN_HOUR:
            until = str(int(recent[-REVIEWS_AN_HOUR] + HOUR))
            raise Refusal(ReviewCode.TOO_MANY_REVIEWS, most=REVIEWS_AN_HOUR, until=until)
        if (ahead := len(self._waiting)) >= MOST_WAITING:
            raise Refusal(ReviewCode.REVIEWS_CROWDED)
        moves = tuple(read_move(move.text) for move in hand.log)
        not_theirs = {
            index
            for index, move in enumerate(hand.log)
            if move.mover is not Mover.PERSON or move.at < player.seated_at
        }
        self._waiting[person_id] = table.id, number
        try:
            await working(number, ahead)
            async with self._one_at_a_time:
                found = await self._workers.run(
                    review_hand, hand.deal, moves, player.seat, not_theirs
                )
            stored = [as_json(mistake) for mistake in found]
            await self._keep(player, table.id, number, stored)
        finally:
            del self._waiting[person_id]
        return stored

    async def _keep(self, player: Player, table_id: int, hand: int, stored: list[Any]) -> None:
        # They may have had their data deleted while they waited.
        if player.user_id and (await self._tables.get(table_id)).player(player.user_id):
            now = self._tables.clock.now()
            await self._stored.add(player.person_id, table_id, hand, stored, now)


def _hands_of(table: Table, player: Player | None) -> range:
    if player is None or player.seat is None or table.lesson:
        return range(0)
    last = len(table.scores) if player.last_hand is None else player.last_hand
    return range(player.first_hand, last + 1)
