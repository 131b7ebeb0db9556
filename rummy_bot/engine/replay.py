"""Playing a record through the rules."""

from dataclasses import dataclass, replace

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.match import Match
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.records import BadRecord, Record, RecordedDeal
from rummy_bot.engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class IllegalMove:
    number: int  # Moves are counted from 1 through the whole record.
    text: str
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Replay:
    """How far a record got. After an illegal move, the last deal is as it stood before it."""

    match: Match  # Every deal that has ended is scored in it.
    deals: tuple[Deal, ...]
    illegal: IllegalMove | None = None


def replay(record: Record) -> Replay:
    """Play a record's moves. Raises `BadRecord` where its deals or scores contradict them."""
    match, moves = record.match, 0
    deals: list[Deal] = []
    for number, recorded in enumerate(record.deals, 1):
        if deals and not deals[-1].result:
            raise BadRecord(f"deal {number} follows a deal that has not ended")
        if match.winners:
            raise BadRecord(f"deal {number} follows the end of the match")
        deal, illegal = _played(recorded.begin(match), recorded.moves, moves)
        deals.append(deal)
        moves += len(recorded.moves)
        if deal.result:
            match = deal.match.after(deal.result.score)
        if illegal:
            return Replay(match, tuple(deals), illegal)
        _check_scores(recorded, deal, number)
    if (seats := record.decided_between) is not None:
        best = min((match.places[seat] for seat in seats), default=0)
        match = replace(match, winners=tuple(s for s in seats if match.places[s] == best))
    return Replay(match, tuple(deals))


def _played(deal: Deal, moves: tuple[str, ...], earlier: int) -> tuple[Deal, IllegalMove | None]:
    for number, text in enumerate(moves, earlier + 1):
        try:
            deal = deal.play(read_move(text))
        except Refusal as refusal:
            return deal, IllegalMove(number, text, refusal)
    return deal, None


def _check_scores(recorded: RecordedDeal, deal: Deal, number: int) -> None:
    if recorded.scores is None:
        return
    if not deal.result:
        raise BadRecord(f"deal {number}: it has scores, but its moves don't end it")
    if recorded.scores != (points := deal.result.score.points):
        raise BadRecord(
            f"deal {number}: scores says {list(recorded.scores)}, but its moves give {list(points)}"
        )
