"""What must hold after a night, worked out from the tables' rows and Discord's channels."""

import json
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from benchmarks.live.database import query
from benchmarks.live.night_crowd import Crowd
from cogs.nights.screens.board import ROWS_WITH_PODIUM
from rummy_bot.model.table import MISSES_UNTIL_AWAY
from rummy_bot.nights.model import Night, Progress, Sitting, Stage


def faults_of(file: Path, crowd: Crowd, night: Night) -> Iterator[str]:
    sittings = [sitting for each in night.rounds for sitting in each.sittings]
    if (night.stage, len(night.rounds)) != (Stage.FINISHED, night.plan.rounds):
        yield f"The night is {night.stage} after {len(night.rounds)} rounds"
    made = sorted(query(file, "SELECT id, channel_id FROM tables"))
    if made != sorted((sitting.table_id, sitting.thread_id) for sitting in sittings):
        yield f"{len(made)} tables were made for {len(sittings)} seatings"
    if len(crowd.threads) != len(sittings):
        yield f"{len(crowd.threads)} threads were made for {len(sittings)} tables"
    totals: Counter[int] = Counter()
    for sitting in sittings:
        earned = _points(file, night, sitting)
        totals.update(
            {person: got or 0 for person, got in zip(sitting.people, earned, strict=True)}
        )
        if sitting.progress is not Progress.COUNTED or sitting.points != earned:
            yield f"Table {sitting.table_id:x} gave {sitting.points} and should give {earned}"
        yield from _faults_in_thread(crowd, night, sitting)
    yield from _faults_in_stats(file)
    moved = {person for (person,) in query(file, "SELECT person_id FROM players WHERE moved_in")}
    if {each.person_id for each in night.entrants if each.place} != moved:
        yield "Those who have a place aren't exactly those who made a move"
    yield from _faults_in_channel(crowd, night, totals, len(sittings))


def _points(file: Path, night: Night, sitting: Sitting) -> tuple[int | None, ...]:
    """Work out the rules of docs/matches.md and docs/nights.md without the bot's own verdict."""
    table_id = sitting.table_id
    ((status,),) = query(file, "SELECT status FROM tables WHERE id = ?", table_id)
    rows = query(
        file, "SELECT hand, score FROM deals WHERE table_id = ? AND score NOT NULL", table_id
    )
    scores = {hand: json.loads(score) for hand, score in rows}
    last_scored = max((n for n, score in scores.items() if score["ending"] != "void"), default=1)
    # The totals of a match that was broken off decide nothing.
    sign = (-1 if night.plan.rules.lowest_wins else 1) * (status == "finished")
    columns = "person_id, seat, moved_in, missed, walked_at, left_at"
    people = query(file, f"SELECT {columns} FROM players WHERE table_id = ?", table_id)
    # A higher merit is a better place. Those who stay come first, and then the last to go.
    merits = {
        seat: (1, sign * sum(score["points"][seat] for score in scores.values()))
        for seat in range(max(2, len(people)))
    }
    never_left = [seat for _, seat, *_, left_at in people if left_at is None]
    earned, seats = {}, {}
    for person, seat, moved_in, missed, walked_at, left_at in people:
        away = missed >= MISSES_UNTIL_AWAY
        if not moved_in:
            del merits[seat]
            earned[person] = None if away or left_at or status == "finished" else 60
            continue
        seats[person] = seat
        stayed_away = away and moved_in < last_scored and (len(people) < 2 or never_left != [seat])
        if left_at or stayed_away:
            merits[seat] = 0, left_at or walked_at
    for person, seat in seats.items():
        mine, others = merits[seat], [merit for other, merit in merits.items() if other != seat]
        beaten = sum(merit < mine for merit in others) + Fraction(others.count(mine), 2)
        alone = mine[0] * (120 if status == "finished" else 60)
        earned[person] = 120 * beaten / len(others) if others else alone
    return tuple(map(earned.get, sitting.people))


def _faults_in_thread(crowd: Crowd, night: Night, sitting: Sitting) -> Iterator[str]:
    thread = crowd.threads.get(sitting.thread_id)
    if thread is None or thread.deleted:
        return
    calls = [message for message in thread.pings if "Your cards are dealt" in message.content]
    present = zip(night.at(sitting), sitting.points, strict=False)
    if len(calls) != 1 or {e.user_id for e, got in present if got is not None} - calls[0].pinged:
        yield f"{thread} has {len(calls)} calls, or someone wasn't pinged"
    if (reports := sum("Points for round" in message.text for message in thread.messages)) != 1:
        yield f"{thread} was told its points {reports} times"


def _faults_in_stats(file: Path) -> Iterator[str]:
    finished = """SELECT person_id, count(*) FROM players JOIN tables ON id = table_id
        WHERE status = 'finished' AND moved_in > 0 GROUP BY 1"""
    played = dict(query(file, finished))
    results = """SELECT person_id, count(*) FROM results JOIN tables ON id = table_id
        WHERE status = 'finished' GROUP BY 1"""
    if dict(query(file, results)) != played:
        yield "A finished match's result is missing"
    decided = "SELECT person_id, count(*) FROM results WHERE outcome <> 'unfinished' GROUP BY 1"
    if dict(query(file, "SELECT person_id, matches FROM stats WHERE matches")) != dict(
        query(file, decided)
    ):
        yield "The stats don't add up to the results"


def _faults_in_channel(
    crowd: Crowd, night: Night, totals: Counter[int], tables: int
) -> Iterator[str]:
    messages = [each for each in crowd.server.general.messages if night.plan.name in each.text]
    boards = [message for message in messages if not message.content]
    if len(boards) != 1 or len(messages) != tables + 1:
        yield f"The channel has {len(boards)} standings among {len(messages)} messages"
    if any(message.pinged for message in messages):
        yield "A message in the channel pinged someone"
    podium = " ".join(alt for board in boards for alt in board.alt_texts)
    placed = sorted((each for each in night.entrants if each.place), key=lambda each: each.place)
    for entrant in placed[:ROWS_WITH_PODIUM]:
        if f" {entrant.name}, {totals[entrant.person_id]}." not in podium:
            yield f"The podium doesn't give {entrant.name} {totals[entrant.person_id]} points"
    for entrant in placed:
        if entrant.place == 1 and totals[entrant.person_id] != max(totals.values()):
            yield f"{entrant.name} won without the most points"
    if crowd.server.events:
        yield "A scheduled event was left behind"
