"""What a closed match adds to each person's stats and rating."""

from collections.abc import Mapping
from dataclasses import replace

from openskill.models import PlackettLuce

from rummy_bot.engine.scoring import Ending
from rummy_bot.model.stats import Duel, Entry, Outcome, Stats
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Player, Table

FIRST_RATING = 1000
_MODEL = PlackettLuce()


def shown_rating(mu: float, sigma: float) -> int:
    """openskill's cautious estimate, on a scale that reads like a chess rating."""
    return round(FIRST_RATING + 40 * (mu - 3 * sigma))


def is_decided(table: Table) -> bool:
    """A match that stopped early counts as it stood if someone walked away while behind."""
    if table.status is Status.FINISHED:
        return True
    places = table.match.places
    return any(player.seat is not None and places[player.seat] for player in _walked_away(table))


def _walked_away(table: Table) -> list[Player]:
    present = table.present
    all_agreed = len(present) > 1 and all(player.wants_end for player in present)
    stalled = table.status is Status.EXPIRED and len(present) > 1 and table.deal
    return [
        player
        for player in table.players
        if player.role is not Role.SEATED
        or player.away
        or (table.status is Status.ENDED and player.wants_end and not all_agreed)
        or (stalled and stalled.seat_to_move == player.seat)
    ]


def tally(table: Table, before: Mapping[int, Stats]) -> list[Entry]:
    seats = {player: player.seat for player in table.players if player.seat is not None}
    stats = {p: before.get(p.person_id, Stats(p.person_id)) for p in seats}
    match, decided = table.match, is_decided(table)
    began = [player for player in seats if player.began and decided]
    if rated := len(began) > 1:
        ratings = _rated([stats[p] for p in began], [match.places[seats[p]] for p in began])
        stats.update(zip(began, ratings, strict=True))
    entries = []
    for player, seat in seats.items():
        if player.user_id is None:
            continue
        figures = _with_hands(replace(stats[player], name=player.name), table, player, seat)
        outcome = Outcome.UNFINISHED
        if decided:
            outcome = Outcome.WON if seat in match.leaders else Outcome.LOST
            figures = _with_match(figures, won=outcome is Outcome.WON)
        duels = _duels(table, seat, began) if player in began else ()
        entries.append(Entry(figures, outcome, match.totals[seat], rated and player.began, duels))
    return entries


def _rated(stats: list[Stats], places: list[int]) -> list[Stats]:
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in stats]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        replace(
            each,
            mu=new.mu,
            sigma=new.sigma,
            rating=shown_rating(new.mu, new.sigma),
            rated=each.rated + 1,
        )
        for each, (new,) in zip(stats, after, strict=True)
    ]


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


def _duels(table: Table, seat: int, began: list[Player]) -> tuple[Duel, ...]:
    places = table.match.places
    people = {player.seat: player.person_id for player in began}
    mine = places[seat]
    duels = [
        Duel(people[other], 1, int(mine < place), int(mine > place))
        for other, place in enumerate(places)
        if other in people and other != seat
    ]
    if computers := [place for other, place in enumerate(places) if other not in people]:
        best = min(computers)
        duels.append(Duel(table.options.level, 1, int(mine < best), int(mine > best)))
    return tuple(duels)
