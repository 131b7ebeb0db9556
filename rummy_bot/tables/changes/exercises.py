"""Exercises: one turn from a given position, which a person plays alone on the real panel.

The table closes when that turn ends. The extension that set the exercise keeps a note of its own in
`Options.exercise`, and says what the task is and how it went.
"""

import json
from dataclasses import replace
from functools import lru_cache

from rummy_bot.engine.cards import Card
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import write_cards, write_move
from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.turn import Phase
from rummy_bot.model.status import Mover, Status
from rummy_bot.model.table import LoggedMove, Table
from rummy_bot.tables.changes.moment import Moment


def script_of(deal: Deal, given: Moves = ()) -> str:
    """Write a deal whose turn has just begun as a record. The `given` moves are made for the
    player, so that an exercise can begin after the draw."""
    rules, seats = deal.rules, len(deal.hands)
    position = {
        "revision": rules.revision,
        "hands": [write_cards(hand) for hand in deal.hands],
        "stock": write_cards(deal.stock),
        "pile": write_cards(deal.pile),
        "table": [write_cards(meld.cards) for meld in deal.table],
        "opened": sorted(seat + 1 for seat in deal.opened),
        "turn": deal.draft.seat + 1,
        "first_turn": deal.draft.phase is not Phase.DRAW,
        "moves": [write_move(move) for move in given],
    }
    for key in rules.game.position_keys:
        if (value := getattr(deal, key)) is not None:
            position[key] = repr(value) if isinstance(value, Card) else value
    # JSON spells strings, numbers, booleans and lists as TOML does.
    spelt = ", ".join(f"{name} = {json.dumps(value)}" for name, value in rules.spelt_out().items())
    lines = [
        f'mode = "{rules.mode}"',
        f"rules = {{ {spelt} }}",
        f"hands_won = {[deal.match.hands_scored, *[0] * (seats - 1)]}",
        "[[deal]]",
        *(f"{key} = {json.dumps(value)}" for key, value in position.items()),
    ]
    return "\n".join(lines)


@lru_cache(maxsize=256)
def start_of(script: str) -> Deal:
    """The deal as the player finds it."""
    return replay(read_record(script)).deals[0]


def begun(table: Table, script: str) -> Table:
    deal, given = start_of(script), read_record(script).deals[0].moves
    seat = deal.draft.seat
    return replace(
        table.with_player(table.host, seat=seat, began=True),
        status=Status.PLAYING,
        script=script,
        hand_number=1,
        deal=deal,
        moves_made=len(given),
        unsaved=tuple(LoggedMove(seat, text, Mover.COMPUTER, table.created_at) for text in given),
        claims_weighed=True,
    )


def finished_with_turn(table: Table) -> Table:
    """Close the table once its turn has ended. A script's position is turn 0."""
    over = table.deal and table.deal.turn_number
    return replace(table, status=Status.FINISHED) if over else table


def close(table: Table, _moment: Moment, status: Status) -> Table:
    return replace(table, status=status) if table.status.is_open else table
