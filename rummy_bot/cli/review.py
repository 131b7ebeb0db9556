"""`rummy-bot review`: one seat's turns in a record, graded."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import click

from rummy_bot.cli.record_file import record_in
from rummy_bot.cli.replay import ILLEGAL, NO_RECORD, about_illegal, json_answer, say_unreadable
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import read_move, write_cards, write_move
from rummy_bot.engine.records import BadRecord, Record
from rummy_bot.engine.replay import Replay, replay
from rummy_bot.locales import ENGLISH, words_in
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.judge import review_hand
from rummy_bot.review.judgement import Grade, Judgement, Mistake
from rummy_bot.review.turns import PlayedTurn, turns_of

MOST_MOMENTS = 3  # The JSON's `moments` has at most this many of one deal.


class _Hand(NamedTuple):
    deal: int  # Deals count from 1.
    turns: list[PlayedTurn]  # These are the seat's own.
    judgement: Judgement


@click.command()
@click.argument("file")
@click.option("--seat", type=int, required=True, help="Whose play to review, from 1.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def review(file: str, seat: int, as_json: bool) -> None:
    """Grade a seat's turns in a record, and explain its slips and mistakes.

    Exits 0 if every move is legal, 1 if one is not, and 2 if the file is no record or has no such
    seat. A hand takes up to ten seconds.
    """
    try:
        record = record_in(Path(file))
        if not 1 <= seat <= record.match.seats:
            raise BadRecord(f"there is no seat {seat}; the seats are 1 to {record.match.seats}")
        played = replay(record)
    except BadRecord as error:
        say_unreadable(file, error, as_json)
        sys.exit(NO_RECORD)
    if illegal := played.illegal:
        answer = json_answer(played, None)
        click.echo(json.dumps(answer) if as_json else "\n".join(about_illegal(illegal)))
        sys.exit(ILLEGAL)
    hands = list(_reviewed(record, played, seat - 1))
    click.echo(json.dumps(_as_json(hands)) if as_json else "\n".join(_report(hands, seat)))


def _hands(record: Record, played: Replay) -> Iterator[tuple[Deal, Moves]]:
    """Yield each deal as it was before its first move, with its moves."""
    match = record.match
    for recorded, ended in zip(record.deals, played.deals, strict=True):
        yield recorded.begin(match), tuple(map(read_move, recorded.moves))
        if ended.result:
            match = ended.match.after(ended.result.score)


def _reviewed(record: Record, played: Replay, seat: int) -> Iterator[_Hand]:
    hands = list(enumerate(_hands(record, played), 1))
    quiet = len(hands) < 2 or not sys.stderr.isatty()
    with click.progressbar(hands, label="Reviewing", file=sys.stderr, hidden=quiet) as each_hand:
        for number, (deal, moves) in each_hand:
            turns = [turn for turn in turns_of(deal, moves) if turn.seat == seat]
            yield _Hand(number, turns, review_hand(deal, moves, seat))


def _why(mistake: Mistake) -> str:
    return words_in(ENGLISH)(mistake.reason.key, **mistake.reason.variables(write_cards))


def _written(moves: Moves) -> list[str]:
    return [write_move(move) for move in moves]


def _accuracy(hands: list[_Hand]) -> int | None:
    known = [hand.judgement.accuracy for hand in hands if hand.judgement.accuracy is not None]
    return round(fmean(known)) if known else None


def _as_json(hands: list[_Hand]) -> dict[str, Any]:
    moments = [moment for hand in hands for moment in _moments(hand)]
    return {
        "moments": sorted(moments, key=lambda moment: -moment["loss"]),
        "accuracy": _accuracy(hands),
        "turns": [turn for hand in hands for turn in _turns(hand)],
    }


def _moments(hand: _Hand) -> Iterator[dict[str, Any]]:
    worst = sorted(hand.judgement.mistakes, key=lambda each: (not each.certain, -each.loss))
    for mistake in worst[:MOST_MOMENTS]:
        yield {
            "deal": hand.deal,
            "turn": mistake.turn,
            "played": _written(mistake.played),
            "better": _written(mistake.better),
            "loss": mistake.loss,
            "certain": mistake.certain,
            "why": _why(mistake),
        }


def _turns(hand: _Hand) -> Iterator[dict[str, Any]]:
    for turn, grade in zip(hand.turns, hand.judgement.grades, strict=True):
        mistake = hand.judgement.mistake_in(turn.number)
        yield {
            "deal": hand.deal,
            "turn": turn.number,
            "played": _written(turn.moves),
            "better": _written(mistake.better) if mistake else None,
            "grade": grade,
        }


def _report(hands: list[_Hand], seat: int) -> Iterator[str]:
    for hand in hands:
        for turn, grade in zip(hand.turns, hand.judgement.grades, strict=True):
            yield from _story(hand, turn, grade)
    if (accuracy := _accuracy(hands)) is None:
        yield f"No turn of seat {seat} could be judged."
    else:
        yield f"Seat {seat} played with an accuracy of {accuracy}%."


def _story(hand: _Hand, turn: PlayedTurn, grade: Grade | None) -> Iterator[str]:
    heading = f"Deal {hand.deal}, turn {turn.number}: {grade or 'not judged'}"
    if (mistake := hand.judgement.mistake_in(turn.number)) is None:
        yield heading
        return
    view = next(step.before for step in turn.steps if step.at == mistake.at).view(turn.seat)
    if coach_of(view.rules.mode).SHOWS_COST:
        heading += f", {words_in(ENGLISH)('review-loss', points=mistake.loss)}"
    yield click.style(heading, bold=True)
    yield f"  Hand    {write_cards(view.hand)}"
    if view.table:
        yield f"  Table   {' / '.join(write_cards(meld.cards) for meld in view.table)}"
    if view.pile:
        yield f"  Pile    {write_cards(view.pile)}"
    yield f"  Played  {'; '.join(_written(mistake.played))}"
    yield f"  Better  {'; '.join(_written(mistake.better))}"
    yield f"  {_why(mistake)}"
