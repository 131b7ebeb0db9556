"""Setting each person one puzzle at a time, and rating their answers."""

from enum import StrEnum, auto

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.puzzles.missed import missed_finish
from rummy_bot.puzzles.model import Note, Puzzle, PuzzleRating, is_met
from rummy_bot.puzzles.queries import PuzzleQueries
from rummy_bot.puzzles.supply import Supply
from rummy_bot.support.alarms import Alarms
from rummy_bot.support.clock import DAY
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes import exercises
from rummy_bot.tables.changes.checks import require_seated
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.container import Services

_ANSWERED = (Status.FINISHED, Status.ENDED)  # Asking for the solution ends the table.
_HANDS_A_SEARCH = 10
_SEARCH_SECONDS = 30 * DAY  # Older matches are not searched for missed finishes.


class PuzzleCode(StrEnum):
    NO_PUZZLE_FOUND = auto()


class Puzzles:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._stored = PuzzleQueries(services.store.database)
        self._workers = services.workers.background()
        self._supply = Supply(self._workers, services.tables.chance)
        self._person_locks = Locks()
        self._alarms = Alarms(services.clock, self._rate, "Rating puzzle", (Unavailable,))
        services.tables.listeners.append(self._changed)

    async def stop(self, seconds: float) -> None:
        await self._alarms.stop(seconds)

    def close(self) -> None:
        self._workers.close()

    async def rating_of(self, user_id: int) -> PuzzleRating:
        person = await self._services.profiles.person(user_id)
        return (await self._stored.standing(person.id))[0] if person.id else PuzzleRating()

    async def next(self, place: Place, guest: Guest, mode: Mode | None) -> Table:
        """Return the table of the puzzle that waits for the person, or set them a new one."""
        async with self._person_locks[guest.person_id]:
            puzzle, waiting = None, await self._waiting(guest.person_id)
            wanted = waiting is not None and mode in (None, waiting.rules.mode)
            is_here = waiting is not None and waiting.server_id == place.server_id
            if waiting and wanted and is_here and waiting.status.is_open:
                return waiting
            # This is asked early, so that no puzzle is closed or made in vain.
            self._services.directory.capacity.require_room()
            if waiting:
                # A table can't move to another server or open again, but its puzzle can.
                await self._services.tables.change(waiting.id, exercises.close, Status.EXPIRED)
                note = Note.read(waiting.options.exercise)
                puzzle = Puzzle(note.goal, waiting.script, note.solution, note.rating)
                puzzle = puzzle if wanted else None
            mine, _ = await self._stored.standing(guest.person_id)
            puzzle = puzzle or await self._missed_finish(guest, mode)
            if not (puzzle := puzzle or await self._supply.take(mode, mine.rating)):
                raise Refusal(PuzzleCode.NO_PUZZLE_FOUND)
            table = await self.open(place, guest, puzzle, mode)
            await self._stored.set_puzzle(guest.person_id, mine, table.id)
            return table

    async def open(self, place: Place, guest: Guest, puzzle: Puzzle, onward: Mode | None) -> Table:
        """Set this puzzle. Its Next button will ask for one of the game `onward`."""
        # The person may have had their data deleted while a worker made the puzzle.
        if (await self._services.profiles.person(guest.user_id)).id != guest.person_id:
            raise Refusal(PuzzleCode.NO_PUZZLE_FOUND)
        mine, _ = await self._stored.standing(guest.person_id)
        note = Note(puzzle.goal, puzzle.solution, puzzle.rating, mine, onward or "")
        return await self._services.directory.open_exercise(
            place, guest, puzzle.script, note.written()
        )

    async def give_up(self, table: Table, user_id: int) -> None:
        require_seated(table, user_id)
        if table.options.exercise:
            await self._services.tables.change(table.id, exercises.close, Status.ENDED)

    def _changed(self, table: Table) -> None:
        if table.options.exercise and table.status in _ANSWERED:
            self._alarms.set(table.id)

    async def _waiting(self, person_id: int) -> Table | None:
        """Return the person's unanswered puzzle. If they have answered it, see that it is rated."""
        _, table_id = await self._stored.standing(person_id)
        table = await self._services.directory.find(table_id) if table_id else None
        if table and table.status in _ANSWERED:
            await self._rate(table.id)
            return None
        return table if table and table.options.exercise else None

    async def _rate(self, table_id: int) -> None:
        table = await self._services.tables.get(table_id)
        if not table.options.exercise or table.deal is None:
            return
        note, seat = Note.read(table.options.exercise), table.host.seat
        start, end = exercises.start_of(table.script).view(seat), table.deal.view(seat)
        after = note.rating_after(is_met(note.goal, note.solution, start, end))
        await self._stored.answered(table.host_id, table.id, after)

    async def _missed_finish(self, guest: Guest, mode: Mode | None) -> Puzzle | None:
        services, person_id = self._services, guest.person_id
        now = services.clock.now()
        hands = await self._stored.unsearched(
            person_id, mode, now - _SEARCH_SECONDS, _HANDS_A_SEARCH
        )
        for table_id, hand in hands:
            table = await services.tables.get(table_id)
            if now < table.options.sealed_until:
                continue
            await self._stored.mark_searched(person_id, table_id, hand)
            me = table.player(guest.user_id)
            # Somebody else may have had the seat in that hand.
            if not me or me.seat is None or hand < me.first_hand:
                continue
            if me.last_hand is not None and hand > me.last_hand:
                continue
            if own := await self._stored.own_moves(table_id, hand, me.seat, me.seated_at):
                record = await services.store.games.record(table)
                if puzzle := await self._workers.run(missed_finish, record, hand, own):
                    return puzzle
        return None
