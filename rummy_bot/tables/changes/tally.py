"""What a closed match adds to each person's stats and rating."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.scoring import Ending
from rummy_bot.model.stats import Duel, Entry, Outcome, Side, Stats
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.ratings import rated_side
from rummy_bot.tables.changes.verdict import Verdict, verdict_of

WHOLE_MATCH_HANDS = 3  # A shorter match moves a rating proportionally less.


def tally(table: Table, before: Mapping[int, Stats]) -> list[Entry]:
    def stats_of(player: Player) -> Stats:
        return before.get(player.person_id, Stats(player.person_id))

    verdict, entries = verdict_of(table), []
    sides = tuple(_sides(table, verdict, before))
    for player in table.players:
        if player.seat is None or player.user_id is None or not player.moved:
            continue
        stats = replace(stats_of(player), name=player.name or stats_of(player).name)
        stats = _with_hands(stats, table, player, player.seat)
        outcome, place = verdict.outcome(player), verdict.place(player)
        side = next((each for each in sides if each.person_id == player.person_id), None)
        if stats.hands == stats_of(player).hands and not side:
            continue
        if outcome in (Outcome.WON, Outcome.LOST):
            stats = _with_match(stats, won=outcome is Outcome.WON)
        if side:
            stats = rated_side(stats, side, sides)
        total, duels = table.match.totals[player.seat], _duels(table, verdict, player)
        entries.append(Entry(stats, outcome, total, place + 1, bool(side), duels, sides))
    return entries


def _sides(table: Table, verdict: Verdict, before: Mapping[int, Stats]) -> Iterator[Side]:
    for player in verdict.people:
        if rivals := [other.person_id for other in verdict.rivals(player)]:
            stats = before.get(player.person_id, Stats(player.person_id))
            weight = _weight(table, verdict) / (len(verdict.people) - 1)
            place, is_deleted = verdict.place(player), player.user_id is None
            yield Side(player.person_id, stats.mu, stats.sigma, place, rivals, weight, is_deleted)


def _weight(table: Table, verdict: Verdict) -> float:
    """How much the match counts in the ratings.

    Walking out counts as the whole planned match, so it is never the cheaper loss.
    """
    planned = Match.begin(table.rules, table.options.seats).hands_left or WHOLE_MATCH_HANDS
    return min(1, (planned if verdict.gone else table.match.hands_scored) / WHOLE_MATCH_HANDS)


def _with_hands(stats: Stats, table: Table, player: Player, seat: int) -> Stats:
    held = table.scores[player.first_hand - 1 : player.last_hand]
    scores = [score for score in held if score.ending is not Ending.VOID]
    won = [score.ending for score in scores if seat in score.winners]
    return replace(
        stats,
        hands=stats.hands + len(scores),
        hands_won=stats.hands_won + len(won),
        points=stats.points + sum(score.points[seat] for score in scores),
        gins=stats.gins + won.count(Ending.GIN) + won.count(Ending.BIG_GIN),
        undercuts=stats.undercuts + won.count(Ending.UNDERCUT),
        hand_rommes=stats.hand_rommes + won.count(Ending.HAND_ROMME),
    )


def _with_match(stats: Stats, *, won: bool) -> Stats:
    streak = stats.streak + 1 if won else 0
    return replace(
        stats,
        matches=stats.matches + 1,
        wins=stats.wins + won,
        streak=streak,
        best_streak=max(stats.best_streak, streak),
    )


def _duels(table: Table, verdict: Verdict, player: Player) -> tuple[Duel, ...]:
    mine = verdict.place(player)
    rivals: dict[int | Level, int] = {p.person_id: verdict.place(p) for p in verdict.rivals(player)}
    computers = set(verdict.ranked) - {other.seat for other in verdict.people}
    decided = verdict.outcome(player) in (Outcome.WON, Outcome.LOST)
    if computers and verdict.by_totals and decided:
        rivals[table.options.level] = min(verdict.places[seat] for seat in computers)
    return tuple(Duel(who, 1, int(mine < at), int(mine > at)) for who, at in rivals.items())
