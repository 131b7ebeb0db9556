"""The points of a hand at which a seat chose, and what else it might have chosen."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Claim, Discard, Draw, Knock, Move, Moves, Take, Undo
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.turn import Phase, Turn


@dataclass(frozen=True, slots=True, repr=False)
class Decision:
    """A turn has two, before and after its draw from the stock, because the draw shows a card.

    A line is the moves from a decision to a draw or to the turn's end. Nothing is learnt along it.
    """

    deal: Deal
    at: int  # So many moves of the deal came before it.
    turn: int  # The seat's turns are counted from 1.
    earlier: Moves  # These moves of the turn came before the line.
    played: Moves  # This is the line that the player chose.
    later: Moves  # These moves of the turn came after it.

    def after(self, line: Moves) -> Turn:
        return reduce(step, line, self.deal.draft)


def decisions(
    deal: Deal, moves: Moves, seat: int, not_theirs: Collection[int] = ()
) -> Iterator[Decision]:
    """The seat's decisions, but for turns with a move whose index is in `not_theirs`."""
    steps: list[tuple[int, Deal, Move]] = []
    turn, theirs = 1, True
    for at, move in enumerate(moves):
        before, deal = deal, deal.play(move)
        if before.seat_to_move != seat or isinstance(move, Claim):
            continue
        theirs = theirs and at not in not_theirs
        steps = steps[:-1] if isinstance(move, Undo) else [*steps, (at, before, move)]
        if deal.turn_number > before.turn_number:
            yield from _of_turn(steps, turn) if theirs else ()
            steps, turn, theirs = [], turn + 1, True
    # Of an unfinished turn only the draw is final.
    if theirs and steps and isinstance(steps[0][2], Draw):
        yield from _of_turn(steps[:1], turn)


def _of_turn(steps: list[tuple[int, Deal, Move]], turn: int) -> Iterator[Decision]:
    moves = tuple(move for _, _, move in steps)
    starts = [0, 1] if isinstance(moves[0], Draw) and moves[1:] else [0]
    for start, end in zip(starts, [*starts[1:], len(moves)], strict=True):
        at, deal, _ = steps[start]
        yield Decision(deal, at, turn, moves[:start], moves[start:end], moves[end:])


def shared_beginnings(decision: Decision) -> list[Moves]:
    """Where another line may part from the one played: before its discard, after its take, or at
    once. A line that parts late changes one thing, so it is easier to learn from."""
    played = decision.played
    lengths = {0, int(isinstance(played[0], Take))}
    if isinstance(played[-1], Discard | Knock):
        lengths.add(len(played) - 1)
    return [played[:length] for length in sorted(lengths, reverse=True)]


def other_lines(decision: Decision) -> dict[Moves, Level]:
    """The lines of Hard and Normal whose effect differs from the player's, each with the stronger
    level that chose it. The line that changes least comes first."""
    lines: dict[object, Moves] = {}
    levels: dict[object, Level] = {}
    for beginning in shared_beginnings(decision):
        for level in (Level.HARD, Level.NORMAL):
            # A position from a record may leave a computer with no legal move.
            with suppress(Refusal):
                if line := _carried_on(decision.deal, beginning, level):
                    lines.setdefault(effect := _effect(decision.after(line)), line)
                    if levels.get(effect) is not Level.HARD:
                        levels[effect] = level
    lines.pop(_effect(decision.after(decision.played)), None)
    return {line: levels[effect] for effect, line in lines.items()}


def _carried_on(deal: Deal, line: Moves, level: Level) -> Moves | None:
    seat = deal.draft.seat
    deal = reduce(Deal.play, line, deal)
    while moves := choose(deal.view(seat), level):
        for move in moves:
            if isinstance(move, Undo):
                return None
            line = (*line, move)
            if step(deal.draft, move).phase is Phase.OVER or isinstance(move, Draw):
                return line
            deal = deal.play(move)
    return None


def _effect(turn: Turn) -> object:
    """Lines that leave the same cards in the same places are one choice."""
    ending = type(turn.move) if turn.hand else None
    return turn.hand, tuple(sorted(cards_in(turn.table))), ending
