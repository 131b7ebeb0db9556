"""`rummy-bot replay`: play records through the rules and say what happened."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from rummy_bot.cli.record_file import record_in
from rummy_bot.engine import replay as replaying
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import BOX_BONUS, GAME_BONUS, Match
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.notation import write_cards, write_move
from rummy_bot.engine.quoting import quoted
from rummy_bot.engine.records import BadRecord
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.replay import Replay
from rummy_bot.engine.scoring import Ending, Result

LEGAL, ILLEGAL, NO_RECORD = 0, 1, 2

_DEEDS = {
    EventKind.CUT_JOKER: "cuts a joker and keeps it",
    EventKind.TURN_UP: "turns up {cards}",
    EventKind.DRAW: "draws",
    EventKind.TAKE: "takes {cards}",
    EventKind.PASS: "passes",
    EventKind.CLAIM: "gets {cards} by tapping",
    EventKind.BUY: "buys {cards}",
    EventKind.MELD: "melds {cards}",
    EventKind.LAY_OFF: "lays off {cards} on meld {meld}",
    EventKind.SWAP: "swaps {cards} for a joker in meld {meld}",
    EventKind.REGROUP: "regroups the table, adding {cards}",
    EventKind.DISCARD: "discards {cards}",
    EventKind.KNOCK: "knocks with {cards}",
    EventKind.BIG_GIN: "declares Big Gin",
    EventKind.DONE: "is done",
    EventKind.RESHUFFLE: "shuffles the pile into a new stock",
}
_ENDINGS = {
    Ending.OUT: "{winners} goes out.",
    Ending.HAND_ROMME: "{winners} goes out in one turn, which doubles the scores.",
    Ending.KNOCK: "{winners} wins the knock.",
    Ending.UNDERCUT: "{winners} undercuts.",
    Ending.GIN: "{winners} has gin.",
    Ending.BIG_GIN: "{winners} has Big Gin.",
    Ending.ALL_PASSED: "Everyone has passed. Lowest hand: {winners}.",
    Ending.VOID: "The hand is void, and nobody scores.",
    Ending.HAND_EMPTY: "A player is out. Best score: {winners}.",
    Ending.STOCK_EMPTY: "The stock is empty. Best score: {winners}.",
    Ending.STALLED: "Nobody has drawn or played for 50 turns. Best score: {winners}.",
}
# The catalogue's refusals won't do here, because they tell a player which button to tap.
REASONS: dict[str, str] = {
    RuleCode.UNKNOWN_MOVE: "There is no move {text}.",
    RuleCode.UNKNOWN_CARD: "There is no card {text}.",
    RuleCode.MALFORMED_MOVE: "That move is written like {example}.",
    RuleCode.HAND_OVER: "The hand has already ended.",
    RuleCode.MATCH_OVER: "The match has already ended.",
    RuleCode.NOT_YOUR_TURN: "It is another seat's turn.",
    RuleCode.NOT_IN_THIS_GAME: "These rules have no such move.",
    RuleCode.NOT_IN_HAND: "The hand lacks {card}.",
    RuleCode.NOTHING_TO_UNDO: "There is no step to take back; a draw from the stock is final.",
    RuleCode.DRAW_FIRST: "The turn begins with a draw.",
    RuleCode.ALREADY_DREW: "The player has already had this turn's card.",
    RuleCode.NO_DRAW_NOW: "No card may be drawn or taken at this point.",
    RuleCode.STOCK_EMPTY: "The stock is empty.",
    RuleCode.PILE_EMPTY: "The pile is empty.",
    RuleCode.PILE_TOO_SHORT: "The pile holds only {count}.",
    RuleCode.MELD_TOO_SHORT: "A meld needs three cards.",
    RuleCode.TWO_NATURALS: "A meld needs two natural cards.",
    RuleCode.TOO_MANY_JOKERS: "A meld may hold no more jokers than {most}.",
    RuleCode.RUN_TOO_SHORT: "A run needs {least} cards.",
    RuleCode.SET_TOO_LONG: "A set stops at four cards.",
    RuleCode.SET_REPEATS_SUIT: "A set may not repeat a suit.",
    RuleCode.NOT_A_MELD: "{cards} is neither a set nor a run.",
    RuleCode.NO_SUCH_MELD: "There is no meld {meld}.",
    RuleCode.DOES_NOT_FIT: "{card} doesn't fit meld {meld}.",
    RuleCode.NO_JOKER_TO_SWAP: "No joker in that meld stands for {card}.",
    RuleCode.STRICT_SET_SWAP: (
        "A joker leaves a set only when the swap makes all four natural cards."
    ),
    RuleCode.JOKER_STAYS_IN_SET: "A joker can be swapped only out of a run.",
    RuleCode.NOT_OPENED: "The player has not opened.",
    RuleCode.OPENING_TOO_LOW: "The melds make {points} points, and opening takes {minimum}.",
    RuleCode.NO_CLEAN_RUN: "Opening takes a run with three natural cards side by side.",
    RuleCode.JOKER_OWED: "A swapped joker must be played in the same turn.",
    RuleCode.JOKER_OWED_TO_NEW_MELD: "A swapped joker must go into a meld laid in the same turn.",
    RuleCode.TAKEN_CARD_UNUSED: "{card} was taken from the pile, so it must be played.",
    RuleCode.TAKEN_CARD_DISCARDED: "{card} was just taken from the pile, so it can't go back.",
    RuleCode.FINAL_DISCARD: "The last card must be discarded.",
    RuleCode.NO_CLAIM_NOW: "That seat can't claim a discard now.",
    RuleCode.ALREADY_CLAIMED: "That seat has already claimed this discard.",
    RuleCode.NO_BUYS_LEFT: "That seat has made its {most} buys of this hand.",
    RuleCode.NOT_IN_CONTRACT: "That meld is not in the contract (sets left: {sets}, runs: {runs}).",
    RuleCode.CONTRACT_LAID: "A player who has laid the contract lays no more melds.",
    RuleCode.CONTRACT_INCOMPLETE: "The contract is not complete (sets left: {sets}, runs: {runs}).",
    RuleCode.WHOLE_HAND_NEEDED: "The three runs must take the whole hand, with no discard.",
    RuleCode.TAKE_OR_PASS: "The first upcard is taken or passed.",
    RuleCode.MUST_DRAW: "The pile can't be taken from; the player must draw.",
    RuleCode.NO_PASS_NOW: "Only the first upcard can be passed.",
    RuleCode.TOO_MUCH_DEADWOOD: "That leaves {points} deadwood, and a knock allows {limit}.",
    RuleCode.NOT_BIG_GIN: "Big Gin needs all eleven cards in melds.",
    RuleCode.CARD_LEFT_TABLE: "{cards} must stay on the table.",
    RuleCode.PLAY_OR_DRAW: "While the stock lasts, a turn plays a card or draws one.",
}


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--next",
    "level",
    type=click.Choice(Level, case_sensitive=False),
    help="Also say how this computer would play out the turn.",
)
def replay(files: tuple[str, ...], as_json: bool, level: Level | None) -> None:
    """Play records through the rules and say what happened.

    Exits 0 if every move is legal, 1 if one is not, and 2 if any file is no record.
    """
    worst = LEGAL
    for number, file in enumerate(files):
        if number and not as_json:
            click.echo()
        try:
            played = replaying.replay(record_in(Path(file)))
        except BadRecord as error:
            worst = NO_RECORD
            say_unreadable(file, error, as_json)
            continue
        worst = max(worst, ILLEGAL if played.illegal else LEGAL)
        if as_json:
            click.echo(json.dumps(json_answer(played, level)))
        else:
            click.echo("\n".join(_story(click.format_filename(file), played, level)))
    sys.exit(worst)


def say_unreadable(file: str, error: BadRecord, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"error": str(error)}))
    else:
        click.echo(f"{click.format_filename(file)}: {error}", err=True)


def _next_moves(played: Replay, level: Level) -> list[str]:
    if not played.deals:
        return []
    # The computers take a while to load, and a plain replay needs none.
    from rummy_bot.computer.players import choose_safely

    try:
        _, moves = play_out(played.deals[-1], lambda view: choose_safely(view, level))
    except Refusal:
        # A position may have no stock, and no card in the pile that could be used.
        return []
    return [write_move(move) for move in moves]


def _shown(deal: Deal) -> tuple[list[Cards], Melds, Cards]:
    """Return the hands, table and pile, including the moves of a turn that has not ended."""
    hands, view = list(deal.hands), deal.view(deal.seat_to_move)
    if deal.seat_to_move is not None:
        hands[deal.seat_to_move] = view.hand
    return hands, view.table, view.pile


def json_answer(played: Replay, level: Level | None) -> dict[str, Any]:
    if illegal := played.illegal:
        return {"legal": False, "move": illegal.number, "reason": illegal.refusal.code}
    last = played.deals[-1] if played.deals else None
    hands, table, pile = _shown(last) if last else ([()] * played.match.seats, (), ())
    return {
        "legal": True,
        "hands": [write_cards(hand) for hand in hands],
        "table": [write_cards(meld.cards) for meld in table],
        "pile": write_cards(pile),
        "stock": len(last.stock) if last else 0,
        "turn": last.seat_to_move + 1 if last and last.seat_to_move is not None else None,
        "scores": [deal.result.score.points for deal in played.deals if deal.result],
        "totals": played.match.totals,
        "winners": [seat + 1 for seat in played.match.winners],
        **({"next": _next_moves(played, level)} if level else {}),
    }


def _story(name: str, played: Replay, level: Level | None) -> Iterator[str]:
    rules = played.match.rules
    chosen = "".join(f", {n} = {json.dumps(value)}" for n, value in rules.differences().items())
    yield click.style(f"{name}: {rules.game.title} for {played.match.seats}{chosen}", bold=True)
    for number, deal in enumerate(played.deals, 1):
        yield f"\nDeal {number}"
        lines = [*_turns(deal.history), *(_ending(deal.result) if deal.result else _standing(deal))]
        yield from (f"  {line}" for line in lines)
    yield ""
    if illegal := played.illegal:
        yield from about_illegal(illegal)
        return
    yield from _totals(played.match)
    yield click.style("Every move is legal.", fg="green")
    if level:
        moves = "; ".join(_next_moves(played, level))
        if moves:
            yield f"The {level} computer would play: {moves}"
        elif played.deals and not played.deals[-1].result:
            yield f"The {level} computer finds no way to play this turn."
        else:
            yield "No seat is to move."


def about_illegal(illegal: replaying.IllegalMove) -> Iterator[str]:
    verdict = f"Move {illegal.number}, {quoted(illegal.text)}, is illegal"
    yield click.style(f"{verdict} ({illegal.refusal.code}).", fg="red")
    yield _reason(illegal.refusal)


def _turns(events: Iterable[Event]) -> Iterator[str]:
    for (seat, _), deeds in groupby(events, lambda e: (e.seat, e.kind is EventKind.TURN_UP)):
        yield f"Seat {seat + 1} {', '.join(map(_deed, deeds))}."


def _deed(event: Event) -> str:
    cards = write_cards(event.cards) or "no card"
    return _DEEDS[event.kind].format(cards=cards, meld=(event.meld or 0) + 1)


def _standing(deal: Deal) -> Iterator[str]:
    hands, table, pile = _shown(deal)
    draft = deal.draft
    so_far = f", and in the draft {', '.join(map(_deed, draft.events))}" if draft.events else ""
    yield f"Seat {draft.seat + 1} is to move{so_far}."
    for seat, hand in enumerate(hands, 1):
        yield f"  Seat {seat}  {write_cards(hand) or 'no cards'}"
    for number, meld in enumerate(table, 1):
        yield f"  Meld {number:<2} {write_cards(meld.cards)}"
    if deal.rules.has_pile:
        yield f"  Pile    {write_cards(pile) or 'empty'}"
    yield f"  Stock   {len(deal.stock)} left"
    view = deal.view(draft.seat)
    if view.laid:
        yield f"  Laid    {', '.join(map(str, view.laid))}"
    if view.bought:
        yield f"  Bought  {', '.join(map(str, view.bought))}"
    if deal.rules.oklahoma:
        yield f"  Limit   {view.knock_limit}{', and the hand counts double' * view.counts_double}"


def _ending(result: Result) -> Iterator[str]:
    yield _ENDINGS[result.score.ending].format(winners=_seats(result.score.winners))
    if result.doubled:
        yield "The first upcard was a spade, which doubles the score."
    for seat, points in enumerate(result.score.points):
        yield f"  Seat {seat + 1} {points:>+5}  {_held(result, seat)}"


def _held(result: Result, seat: int) -> str:
    if not result.showdown:
        hand = result.hands[seat]
        held = f"{write_cards(hand)} (worth {result.values[seat]})" if hand else "no cards"
        return f"laid {result.laid[seat]}, holds {held}" if result.laid else held
    shown = result.showdown.hands[seat]
    parts = [write_cards(meld.cards) for meld in shown.melds]
    if shown.layoffs:
        parts.append(f"lays off {write_cards(card for card, _ in shown.layoffs)}")
    if shown.loose:
        parts.append(f"deadwood {write_cards(shown.loose)} (worth {shown.deadwood})")
    return " / ".join(parts)


def _totals(match: Match) -> Iterator[str]:
    if bonuses := match.bonuses:
        added = f"{bonuses.points} + {GAME_BONUS} + {bonuses.boxes} × {BOX_BONUS}"
        added = f"({added}) × 2" if bonuses.shutout else added
        yield f"With bonuses: {added} = {bonuses.total}"
    yield f"Totals: {', '.join(map(str, match.totals))}"
    if match.winners:
        verb = "wins" if len(match.winners) == 1 else "share"
        yield f"{_seats(match.winners)} {verb} the match."


def _seats(seats: tuple[int, ...]) -> str:
    numbers = " and ".join(str(seat + 1) for seat in seats)
    return f"Seat {numbers}" if len(seats) == 1 else f"Seats {numbers}"


def _reason(refusal: Refusal) -> str:
    figures = {
        name: write_cards(value) if isinstance(value, tuple) else repr(value)
        for name, value in refusal.figures.items()
    }
    return REASONS[refusal.code].format(**figures)
