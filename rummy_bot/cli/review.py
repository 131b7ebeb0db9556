"""`rummy-bot review`: one seat's costliest mistakes in a record."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click

from rummy_bot.cli.record_file import record_in
from rummy_bot.cli.replay import ILLEGAL, NO_RECORD, about_illegal, json_answer, say_unreadable
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import read_move, write_cards, write_move
from rummy_bot.engine.records import BadRecord, Record
from rummy_bot.engine.replay import Replay, replay
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import ENGLISH, words_in
from rummy_bot.review.judge import review_hand
from rummy_bot.review.mistakes import Mistake, view_at


class _Found(NamedTuple):
    deal: int  # Deals count from 1.
    mistake: Mistake
    view: SeatView


@click.command()
@click.argument("file")
@click.option("--seat", type=int, required=True, help="Whose play to review, from 1.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def review(file: str, seat: int, as_json: bool) -> None:
    """Show a seat's costliest moments in a record, at most three a hand.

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
    found = sorted(_reviewed(record, played, seat - 1), key=lambda each: -each.mistake.loss)
    if as_json:
        click.echo(json.dumps({"moments": [_as_json(each) for each in found]}))
    elif found:
        click.echo("\n\n".join("\n".join(_story(each)) for each in found))
    else:
        click.echo(f"Seat {seat} made no mistake that clearly cost points.")


def _hands(record: Record, played: Replay) -> Iterator[tuple[Deal, Moves]]:
    """Yield each deal as it was before its first move, with its moves."""
    match = record.match
    for recorded, ended in zip(record.deals, played.deals, strict=True):
        yield recorded.begin(match), tuple(map(read_move, recorded.moves))
        if ended.result:
            match = ended.match.after(ended.result.score)


def _reviewed(record: Record, played: Replay, seat: int) -> Iterator[_Found]:
    hands = list(enumerate(_hands(record, played), 1))
    quiet = len(hands) < 2 or not sys.stderr.isatty()
    with click.progressbar(hands, label="Reviewing", file=sys.stderr, hidden=quiet) as each_hand:
        for number, (deal, moves) in each_hand:
            for mistake in review_hand(deal, moves, seat):
                yield _Found(number, mistake, view_at(deal, moves, mistake))


def _why(mistake: Mistake) -> str:
    reason = mistake.reason
    return words_in(ENGLISH)(
        reason.key, cards=write_cards(reason.cards), more=reason.more, less=reason.less
    )


def _as_json(found: _Found) -> dict[str, Any]:
    mistake = found.mistake
    return {
        "deal": found.deal,
        "turn": mistake.turn,
        "played": [write_move(move) for move in mistake.played],
        "better": [write_move(move) for move in mistake.better],
        "loss": mistake.loss,
        "certain": mistake.certain,
        "why": _why(mistake),
    }


def _story(found: _Found) -> Iterator[str]:
    mistake, view = found.mistake, found.view
    cost = words_in(ENGLISH)("review-loss", points=mistake.loss)
    kind = "certain" if mistake.certain else "estimated"
    yield click.style(f"Deal {found.deal}, turn {mistake.turn}: {cost} ({kind})", bold=True)
    yield f"  Hand    {write_cards(view.hand)}"
    if view.table:
        yield f"  Table   {' / '.join(write_cards(meld.cards) for meld in view.table)}"
    if view.pile:
        yield f"  Pile    {write_cards(view.pile)}"
    yield f"  Played  {'; '.join(map(write_move, mistake.played))}"
    yield f"  Better  {'; '.join(map(write_move, mistake.better))}"
    yield f"  {_why(mistake)}"
