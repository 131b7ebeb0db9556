"""What a closed match adds to each person's stats and rating."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from openskill.models import PlackettLuce, PlackettLuceRating

from rummy_bot.engine.scoring import Ending
from rummy_bot.model.stats import Duel, Entry, Outcome, Stats
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.timing import waits_for

FIRST_RATING = 1000
WHOLE_MATCH_HANDS = 3  # a shorter match moves a rating by its share of this
_MODEL = PlackettLuce()


def shown_rating(mu: float, sigma: float) -> int:
    """openskill's cautious estimate, on a scale that reads like a chess rating."""
    return round(FIRST_RATING + 40 * (mu - 3 * sigma))


def forfeiter(table: Table) -> Player | None:
    """Who has lost a match that was never finished: the first to walk away while behind."""
    if table.status in (Status.FINISHED, Status.ENDED):
        return None
    places, walked = table.match.places, []
    for player in table.players:
        if player.seat is None or not player.began or not _took_part(table, player):
            continue
        if player.walked_at is not None:
            when, behind = player.walked_at, player.walked_behind
        elif player.role is not Role.SEATED or player.away:
            # The first release didn't note when they went.
            when, behind = 0, places[player.seat] > 0
        else:
            stalled = table.status is Status.EXPIRED and waits_for(table, player.user_id or 0)
            when, behind = table.since, stalled and places[player.seat] > 0
        if behind:
            walked.append((when, player))
    return min(walked, key=lambda each: each[0])[1] if walked else None


def tally(table: Table, before: Mapping[int, Stats]) -> list[Entry]:
    seats = {p: p.seat for p in table.players if p.seat is not None and _took_part(table, p)}
    stats = {p: before.get(p.person_id, Stats(p.person_id)) for p in seats}
    match, loser = table.match, forfeiter(table)
    began = {player: seat for player, seat in seats.items() if player.began}
    places = list(match.places)
    if loser:
        places[began[loser]] = match.seats
    decided = table.status is Status.FINISHED or loser is not None
    if rated := decided and len(began) > 1:
        weight = min(1, match.hands_scored / WHOLE_MATCH_HANDS)
        for player, new in _new_ratings(stats, began, places, loser).items():
            stats[player] = _moved(stats[player], new, weight, may_fall=loser in (None, player))
    entries = []
    for player, seat in seats.items():
        figures = _with_hands(replace(stats[player], name=player.name), table, player, seat)
        if player.user_id is None or (not player.began and figures.hands == stats[player].hands):
            continue
        outcome = _outcome(table, player, loser)
        if outcome in (Outcome.WON, Outcome.LOST):
            figures = _with_match(figures, won=outcome is Outcome.WON)
        duels = _duels(table, seat, began, places) if decided and player.began else ()
        if loser not in (None, player):
            duels = tuple(duel for duel in duels if loser and duel.rival == loser.person_id)
        entries.append(Entry(figures, outcome, match.totals[seat], rated and player.began, duels))
    return entries


def _took_part(table: Table, player: Player) -> bool:
    """An arranged table seats people who may never come, and their computer's play isn't theirs."""
    return player.moved or player.walked_at is None or not table.options.arranged


def _outcome(table: Table, player: Player, loser: Player | None) -> Outcome:
    leads = player.seat in table.match.leaders
    if not player.began:
        return Outcome.JOINED_LATE
    if table.status is Status.FINISHED:
        return Outcome.WON if leads else Outcome.LOST
    if player == loser:
        return Outcome.LOST
    return Outcome.WON if loser and leads and player.role is Role.SEATED else Outcome.UNFINISHED


def _new_ratings(
    stats: Mapping[Player, Stats],
    began: Mapping[Player, int],
    places: Sequence[int],
    loser: Player | None,
) -> dict[Player, PlackettLuceRating]:
    def rate(players: Sequence[Player]) -> dict[Player, PlackettLuceRating]:
        teams = [[_MODEL.rating(stats[each].mu, stats[each].sigma)] for each in players]
        after = _MODEL.rate(teams, ranks=[float(places[began[each]]) for each in players])
        return {each: new for each, (new,) in zip(players, after, strict=True)}

    # After a forfeit the others have beaten the loser, but not each other.
    return {
        player: rate([player, loser] if loser and player != loser else list(began))[player]
        for player in began
    }


def _moved(stats: Stats, new: PlackettLuceRating, weight: float, *, may_fall: bool) -> Stats:
    old = _MODEL.rating(stats.mu, stats.sigma)
    mu, sigma = old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma)
    if not may_fall and shown_rating(mu, sigma) < shown_rating(old.mu, old.sigma):
        mu, sigma = old.mu, old.sigma
    return replace(stats, mu=mu, sigma=sigma, rating=shown_rating(mu, sigma), rated=stats.rated + 1)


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


def _duels(
    table: Table, seat: int, began: Mapping[Player, int], places: Sequence[int]
) -> tuple[Duel, ...]:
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
