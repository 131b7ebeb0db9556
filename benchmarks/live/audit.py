"""Holds what people saw and tapped during the soak against what the database ends up with."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from benchmarks.live.database import query, services_at
from benchmarks.live.message_reader import Glance
from benchmarks.live.party import Tapped
from cogs.tables.ids import Action
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.records import BadRecord, Record, read_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.scoring import Ending
from rummy_bot.model.stamp import Stamp
from rummy_bot.model.status import Mover, Status
from rummy_bot.model.table import Table


class Shown(NamedTuple):
    """A point of a hand, as one person's panel shows it."""

    user_id: int
    stamp: Stamp
    hand: Cards
    top: Cards
    melds: tuple[Cards, ...]


class Over(NamedTuple):
    hand: int | None  # None for the whole match


class Witness:
    """Everything that appeared in the threads, and every tap, by table."""

    def __init__(self) -> None:
        self.shown: dict[int, dict[Shown | Over, float]] = defaultdict(dict)  # and when first
        self.tapped: dict[int, set[tuple[int, Stamp]]] = defaultdict(set)
        # Each public result is listed by its hand, or as None if it leads to no next hand.
        self.summaries: dict[int, list[int | None]] = defaultdict(list)

    def saw(self, seen: Glance) -> None:
        person, shown = seen.message.only_for, self.shown[seen.table_id]
        is_board = seen.button(Action.HAND) or seen.button(Action.START)
        if not person and not seen.edits and seen.alts and not is_board:
            onward = seen.button(Action.NEXT)
            self.summaries[seen.table_id].append(int(onward.tap.argument) if onward else None)
        if person and seen.stamp:
            hand = tuple(sorted(seen.hand))
            shown.setdefault(Shown(person.id, seen.stamp, hand, seen.top, seen.melds), seen.at)
        elif onward := seen.button(Action.NEXT):
            shown.setdefault(Over(int(onward.tap.argument)), seen.at)
        elif seen.button(Action.REMATCH):
            shown.setdefault(Over(None), seen.at)

    def noted(self, tapped: Tapped) -> None:
        if tapped.tap and tapped.tap.stamp:
            self.tapped[tapped.tap.table_id].add((tapped.interaction.person.id, tapped.tap.stamp))


class Audit:
    def __init__(self, file: Path, witness: Witness) -> None:
        self._file = file
        self._witness = witness
        self.figures: Counter[str] = Counter()
        self.faults: list[str] = []

    async def run(self) -> None:
        finished = []
        async with services_at(self._file) as services:
            stored = [table_id for (table_id,) in query(self._file, "SELECT id FROM tables")]
            for table_id in stored:
                table = await services.tables.get(table_id)
                if table.status is Status.FINISHED:
                    finished.append(table)
                    faults = self._of_match(table, await services.store.games.record(table))
                else:
                    faults = [f"it is {table.status} in hand {table.hand_number}, not finished"]
                self.faults += [f"Table {table_id:x} ({table.rules.mode}): {f}" for f in faults]
        lost = {table_id for table_id, shown in self._witness.shown.items() if shown} - {*stored}
        self.faults += [f"Table {table_id:x} was shown, but isn't stored" for table_id in lost]
        self.faults += self._of_results(finished)

    def _of_match(self, table: Table, text: str) -> Iterator[str]:
        try:
            record = read_record(text)
            replayed = replay(record)
        except BadRecord as error:
            yield f"its record doesn't replay: {error}"
            return
        scores = tuple(deal.result and deal.result.score for deal in replayed.deals)
        if replayed.illegal or scores != table.scores or replayed.match != table.match:
            yield "its record doesn't replay to its stored scores"
            return
        self.figures.update({"matches": 1, "hands": len(scores)})
        yield from self._of_moves(table, record, replayed.deals)
        summaries = self._witness.summaries[table.id]
        for hand in range(1, len(scores) + 1):
            is_last = hand == len(scores) and table.match.winners
            posts = summaries.count(None if is_last else hand)
            self.figures["summaries"] += posts
            if posts != (0 if table.is_solo else 1):
                yield f"the summary of hand {hand} was posted {posts} times"

    def _of_moves(self, table: Table, record: Record, ended: tuple[Deal, ...]) -> Iterator[str]:
        """A move that was lost and made again would be younger than the panel that showed it.
        One that was repeated would have no tap made for its point of the game."""
        reached: dict[Shown | Over, float] = {}
        tapped = self._witness.tapped[table.id]
        for hand, (recorded, last) in enumerate(zip(record.deals, ended, strict=True), 1):
            deal = recorded.begin(last.match)
            reached |= dict.fromkeys(_panels(table, hand, deal), 0)
            sql = "SELECT at, seat, mover, text FROM moves WHERE table_id = ? AND hand = ?"
            log = query(self._file, f"{sql} ORDER BY number", table.id, hand)
            for (at, seat, mover), rows in groupby(log, key=lambda row: row[:3]):
                moves = [row[3] for row in rows]
                self.figures[f"moves by {mover}"] += len(moves)
                stamp = Stamp(hand, deal.turn_number, deal.step_count)
                # Discard names its card, and so holds for the whole turn.
                stamps = (stamp, stamp.whole_turn) if moves[0].startswith("discard") else (stamp,)
                if mover == Mover.PERSON and tapped.isdisjoint(
                    (table.holder(seat).user_id, each) for each in stamps
                ):
                    yield f"nobody tapped for {moves} at {stamp}"
                for move in moves:
                    deal = deal.play_as(seat, read_move(move))
                for shown in _panels(table, hand, deal):
                    reached.setdefault(shown, at)
        reached[Over(None)] = reached[Over(table.hand_number)]
        for shown, at in self._witness.shown[table.id].items():
            self.figures["positions shown"] += 1
            if shown not in reached:
                yield f"a panel showed what the stored moves never reach: {shown}"
            elif reached[shown] > at:
                yield f"a move was shown before it was stored, or lost and made again: {shown}"

    def _of_results(self, finished: list[Table]) -> Iterator[str]:
        results, stats = set(), defaultdict(Counter)
        for table in finished:
            hands = sum(score.ending is not Ending.VOID for score in table.scores)
            # A computer may go out before a person's first move, and then nothing counts for them.
            for player in (each for each in table.seated if each.moved):
                won = player.seat in table.match.winners
                total, outcome = table.match.totals[player.seat], "won" if won else "lost"
                results.add((table.id, player.person_id, total, outcome))
                stats[player.person_id].update(matches=1, wins=won, hands=hands)
        stored = query(self._file, "SELECT table_id, person_id, total, outcome FROM results")
        self.figures["results"] = len(stored)
        for table_id, *result in results ^ set(stored):
            yield f"Table {table_id:x}: the result {result} is missing or wrong"
        # Everyone plays one mode on one server, always against the same rivals.
        counted = query(
            self._file,
            "SELECT person_id, matches, wins, hands, min(played), max(played)"
            " FROM stats LEFT JOIN duels USING (person_id) GROUP BY person_id",
        )
        due = {
            (person, each["matches"], each["wins"], each["hands"], each["matches"], each["matches"])
            for person, each in stats.items()
        }
        for person in {row[0] for row in due ^ set(counted)}:
            yield f"Person {person:x}: their stats don't add up to their matches"


def _panels(table: Table, hand: int, deal: Deal) -> Iterator[Shown | Over]:
    if deal.result:
        yield Over(hand)
        return
    for player in table.seated:
        view = deal.view(player.seat)
        stamp, melds = Stamp(hand, view.turn_number, view.step_count), (m.cards for m in view.table)
        yield Shown(player.user_id, stamp, tuple(sorted(view.hand)), view.pile[:1], tuple(melds))
