"""The points of a turn at which its player chose, and what else they might have chosen."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce

from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Discard, Draw, Knock, Moves, Take, Undo
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.review.turns import PlayedTurn


@dataclass(frozen=True, slots=True, repr=False)
class Decision:
    """A point at which the player chose.

    A turn has two, before and after its draw from the stock, because the draw shows a card.

    A line is the moves from a decision to a draw or to the turn's end. Nothing is learnt along it.
    """

    deal: Deal
    at: int  # This counts the deal's moves before the decision.
    earlier: Moves  # These moves of the turn came before the line.
    played: Moves  # This is the line that the player chose.

    def after(self, line: Moves) -> Turn:
        return reduce(step, line, self.deal.draft)


def decisions(turn: PlayedTurn) -> Iterator[Decision]:
    """The decisions in a turn.

    Of an unfinished turn only the draw is final, so only that is one.
    """
    moves, drew = turn.moves, isinstance(turn.moves[0], Draw)
    if drew:
        yield Decision(turn.before, turn.steps[0].at, (), moves[:1])
    if turn.is_finished and moves[drew:]:
        first = turn.steps[drew]
        yield Decision(first.before, first.at, moves[:drew], moves[drew:])


def shared_beginnings(decision: Decision) -> list[Moves]:
    """Where another line may part from the one played: before its discard, after its take, or at
    once. A line that parts late changes one thing, so it is easier to learn from."""
    played = decision.played
    lengths = {0, int(isinstance(played[0], Take))}
    if isinstance(played[-1], Discard | Knock):
        lengths.add(len(played) - 1)
    return [played[:length] for length in sorted(lengths, reverse=True)]


def other_lines(decision: Decision) -> tuple[list[Moves], bool]:
    """The lines of Hard and Normal whose effect differs from the player's, beginning with the one
    that changes least, and whether Hard would have played just as the player did."""
    deal, mine = decision.deal, effect(decision.deal, decision.played)
    lines: dict[object, Moves] = {}
    hard_agrees = False
    for beginning in shared_beginnings(decision):
        for level in (Level.HARD, Level.NORMAL):
            # A position from a record may leave a computer with no legal move.
            with suppress(Refusal):
                if line := carried_on(deal, beginning, level):
                    lines.setdefault(made := effect(deal, line), line)
                    hard_agrees |= made == mine and level is Level.HARD and not beginning
    lines.pop(mine, None)
    return list(lines.values()), hard_agrees


def carried_on(deal: Deal, line: Moves, level: Level) -> Moves | None:
    """The whole line, if this level carries on from its beginning and needs no Undo."""
    seat = deal.draft.seat
    deal = reduce(Deal.play, line, deal)
    # A computer skips a search if the table is as its last turn left it. That turn was a person's.
    while moves := choose(replace(deal.view(seat), seen_table=()), level):
        for move in moves:
            if isinstance(move, Undo):
                return None
            line = (*line, move)
            if step(deal.draft, move).phase is Phase.OVER or isinstance(move, Draw):
                return line
            deal = deal.play(move)
    return None


def effect(deal: Deal, line: Moves) -> object:
    """Where a line leaves the cards. Lines with the same effect count as one choice."""
    turn = reduce(step, line, deal.draft)
    ending = type(turn.move) if turn.hand else None
    return turn.hand, tuple(sorted(cards_in(turn.table))), ending
