"""When a day ends, how its tries rank, and what Hard makes of its cards, as plain functions."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from functools import partial, reduce

from rummy_bot.computer.players import choose_safely
from rummy_bot.daily.model import DailySettings, Day, Finished, Try
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.lead import lead_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Ending
from rummy_bot.support.clock import HOUR
from rummy_bot.tables.changes.play import next_seed

OPPONENT = Level.NORMAL
SEAT = 1  # The person sits here. The computer deals, so the person begins.

_ONE_DAY = timedelta(days=1)
_MOST_VOIDS = 5
_GRACE = HOUR  # A hand that ends this soon after its day still keeps a streak alive.


def day_at(now: float, settings: DailySettings, rules: Rules, last: Day | None) -> Day:
    """The day in progress. `last` is the latest that anyone has played."""
    if last and now < last.ends_at:
        return last
    today = (datetime.fromtimestamp(now, UTC) - timedelta(hours=settings.hour)).date()
    # Moving the hour must not bring back a date, whose cards are known by now.
    today = max(today, last.date + _ONE_DAY) if last else today
    ends = datetime.combine(today + _ONE_DAY, time(settings.hour), UTC)
    by_length = {"length": "hand", "most_hands": 0}
    one_hand = rules.changed({"most_hands": 1} if rules.game.hands_in_match else by_length)
    return Day(settings.server_id, today, one_hand, ends.timestamp())


def ranking(tries: Iterable[Try]) -> tuple[tuple[int, Try], ...]:
    """List the tries with their places, the best first. Equal results share a place."""
    ranked = sorted((each for each in tries if each.is_ranked), key=lambda each: -(each.lead or 0))
    places: dict[int | None, int] = {}
    return tuple((places.setdefault(each.lead, n), each) for n, each in enumerate(ranked, 1))


def streak(hands: Iterable[Finished], today: date) -> int:
    """Count the days in a row with a finished hand. Today can't break a streak until it ends."""
    finished = {hand.date for hand in hands if hand.overdue < _GRACE}
    last, days = today if today in finished else today - _ONE_DAY, 0
    while last - days * _ONE_DAY in finished:
        days += 1
    return days


def hard_hand(rules: Rules, seed: bytes) -> tuple[Deal, Moves]:
    """Play the hand with Hard in the person's seat, and return its deal and its moves. A void hand
    is dealt again, as it is for a person."""
    for _ in range(_MOST_VOIDS):
        first = deal = deal_from(Match.begin(rules, 2), seed)
        moves: Moves = ()
        while deal.result is None:
            level = Level.HARD if deal.seat_to_move == SEAT else OPPONENT
            deal, made = play_out(deal, partial(choose_safely, level=level))
            moves += made
        if deal.result.score.ending is not Ending.VOID:
            break
        seed = next_seed(seed)
    return first, moves


def hard_lead(rules: Rules, seed: bytes) -> int:
    first, moves = hard_hand(rules, seed)
    result = reduce(Deal.play, moves, first).result
    assert result is not None
    return round(lead_of(result.score, SEAT, rules))
