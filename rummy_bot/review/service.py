"""Making each review once, one at a time, and within a limit for each person."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.status import Mover
from rummy_bot.model.table import Player, Table
from rummy_bot.review.judge import glance, review_hand
from rummy_bot.review.judgement import Judgement, Mistake
from rummy_bot.review.queries import PlayedHand, ReviewQueries
from rummy_bot.review.turns import PlayedTurn, turns_of
from rummy_bot.support.clock import HOUR
from rummy_bot.support.tasks import Locks
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.changes.checks import require_unsealed
from rummy_bot.tables.services.table_service import TableService

REVIEWS_AN_HOUR = 20  # Each person may ask for this many new reviews.
MOST_WAITING = 30  # With more, the last would be ready only after its message's token expired.


class ReviewCode(StrEnum):
    NOTHING_TO_REVIEW = auto()
    REVIEW_BUSY = auto()
    TOO_MANY_REVIEWS = auto()
    REVIEWS_CROWDED = auto()


@dataclass(frozen=True, slots=True, repr=False)
class Review:
    hand: int
    hands: range  # The person may ask for a review of these hands of the table.
    seat: int
    turns: tuple[PlayedTurn, ...]  # These are the turns of every seat.
    judgement: Judgement


Working = Callable[[Review, int], Awaitable[None]]
"""This is given a first look at a hand whose review is being made, and the number ahead of it."""


class Reviews:
    def __init__(self, tables: TableService, workers: WorkerPool) -> None:
        self._tables = tables
        self._stored = ReviewQueries(tables.store.database)
        self._workers = workers.background()
        self._one_at_a_time = asyncio.Lock()
        self._person_locks = Locks()
        self._waiting: dict[int, tuple[int, int]] = {}  # Each person waits for one table and hand.

    async def of(self, table: Table, user_id: int, number: int | None, working: Working) -> Review:
        """The review of this hand, or of the person's first."""
        player = table.player(user_id)
        hands = _hands_of(table, player)
        number = hands.start if number is None else number
        if player is None or player.seat is None or number not in hands:
            raise Refusal(ReviewCode.NOTHING_TO_REVIEW)
        hand = await self._hand(table, number)
        review = partial(Review, number, hands, player.seat, tuple(turns_of(hand.deal, hand.moves)))
        key = player.person_id, table.id, number
        if (judgement := await self._stored.find(*key)) is None:
            if self._waiting.get(player.person_id, key[1:]) != key[1:]:
                raise Refusal(ReviewCode.REVIEW_BUSY)
            # A second tap waits here for the first one's review.
            async with self._person_locks[player.person_id]:
                if (judgement := await self._stored.find(*key)) is None:
                    judgement = await self._make(
                        key, player, hand, lambda first, ahead: working(review(first), ahead)
                    )
        return review(judgement)

    async def position(self, table: Table, hand: int, seat: int, turn: int) -> Deal:
        """A finished hand as it stood before this turn of the seat, hidden cards and all."""
        played = await self._hand(table, hand)
        for each in turns_of(played.deal, played.moves):
            if (each.seat, each.number) == (seat, turn):
                return each.before
        raise Refusal(ReviewCode.NOTHING_TO_REVIEW)

    async def mistake(self, person_id: int, table_id: int, hand: int, turn: int) -> Mistake | None:
        judgement = await self._stored.find(person_id, table_id, hand)
        return judgement.mistake_in(turn) if judgement else None

    async def accuracies(self, person_id: int, mode: Mode) -> list[int]:
        return await self._stored.accuracies(person_id, mode)

    def close(self) -> None:
        self._workers.close()

    async def _hand(self, table: Table, number: int) -> PlayedHand:
        if not 1 <= number <= len(table.scores):
            raise Refusal(ReviewCode.NOTHING_TO_REVIEW)
        require_unsealed(table, self._tables.clock.now())
        return await self._stored.hand(table, number)

    async def _make(
        self,
        key: tuple[int, int, int],
        player: Player,
        hand: PlayedHand,
        working: Callable[[Judgement, int], Awaitable[None]],
    ) -> Judgement:
        assert player.seat is not None
        await self._require_allowance(player.person_id)
        if (ahead := len(self._waiting)) >= MOST_WAITING:
            raise Refusal(ReviewCode.REVIEWS_CROWDED)
        not_theirs = {
            index
            for index, move in enumerate(hand.log)
            if move.mover is not Mover.PERSON or move.at < player.seated_at
        }
        job = hand.deal, hand.moves, player.seat, not_theirs
        self._waiting[player.person_id] = key[1:]
        try:
            await working(await self._workers.run(glance, *job), ahead)
            async with self._one_at_a_time:
                judgement = await self._workers.run(review_hand, *job)
            # They may have had their data deleted while they waited.
            if player.user_id and (await self._tables.get(key[1])).player(player.user_id):
                mode, now = hand.deal.rules.mode, self._tables.clock.now()
                await self._stored.add(*key, mode, judgement, now)
        finally:
            del self._waiting[player.person_id]
        return judgement

    async def _require_allowance(self, person_id: int) -> None:
        now = self._tables.clock.now()
        recent = await self._stored.times_since(person_id, now - HOUR, now)
        if len(recent) >= REVIEWS_AN_HOUR:
            until = str(int(recent[-REVIEWS_AN_HOUR] + HOUR))
            raise Refusal(ReviewCode.TOO_MANY_REVIEWS, most=REVIEWS_AN_HOUR, until=until)


def _hands_of(table: Table, player: Player | None) -> range:
    if player is None or player.seat is None or table.script:
        return range(0)
    last = len(table.scores) if player.last_hand is None else player.last_hand
    return range(player.first_hand, last + 1)
