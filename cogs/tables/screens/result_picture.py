"""The picture of a hand's result, and of the end of a match."""

from dataclasses import replace

from cogs.framework.portraits import portrait
from cogs.tables.screens import seats
from cogs.tables.screens.scores import best_first, hand_title
from renderers.scenes import Look, Portrait, ResultRow, ResultScene, ScoreScene
from rummy_bot.engine.match import Match
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import Ended, TableView

_FIRST_CHART = 3  # Fewer hands than this make no chart worth drawing.


def hand_scene(words: Words, look: Look, table: TableView, ended: Ended) -> ResultScene:
    """What each seat held, what the hand scored and the new totals, with the best seat first."""
    people, after = _people(words, table), ended.after
    rows = tuple(_row(words, table, ended, people[s], s) for s in best_first(table, after))
    title = hand_title(words, ended.before, ended.hand_number)
    scene = ResultScene(look, rows, title, _goal(words, after))
    return _crowned(scene, table, people) if after.winners else scene


def match_scene(words: Words, table: TableView) -> ResultScene:
    """The totals of a match that was closed before its last hand."""
    people, match = _people(words, table), table.match
    rows = tuple(
        ResultRow(people[seat], match.totals[seat], note=_match_note(words, table, match, seat))
        for seat in best_first(table, match)
    )
    title = words("picture-after", hands=len(table.running_totals))
    return _crowned(ResultScene(Look(), rows, title, _goal(words, match)), table, people)


def _people(words: Words, table: TableView) -> list[Portrait]:
    """The people to picture.

    A match's result belongs to whoever began in the seat, no matter who played it last.
    """
    people = seats.portraits(words, table)
    if placing := table.placing:
        for seat, (name, user_id) in enumerate(zip(placing.names, placing.user_ids, strict=True)):
            if name is not None:
                people[seat] = portrait(words, user_id, name)
    return people


def _goal(words: Words, match: Match) -> str:
    return words("picture-lowest-wins" if match.rules.lowest_wins else "picture-highest-wins")


def _row(words: Words, table: TableView, ended: Ended, who: Portrait, seat: int) -> ResultRow:
    result = ended.result
    points = result.score.points[seat]
    row = ResultRow(
        who,
        ended.before.totals[seat] + points,
        points,
        tuple(sorted(result.hands[seat])),
        won=seat in result.score.winners,
    )
    note = ""
    if result.showdown:
        hand = result.showdown.hands[seat]
        melds, laid_off = tuple(m.cards for m in hand.melds), tuple(c for c, _ in hand.layoffs)
        row = replace(row, melds=melds, laid_off=laid_off, loose=hand.loose)
        note = words("picture-deadwood", points=hand.deadwood)
    elif result.laid:
        note = words("picture-laid", points=result.laid[seat])
    elif result.hands[seat] and not ended.before.rules.lowest_wins:
        note = words("picture-held", points=result.values[seat])
    return replace(row, note=_match_note(words, table, ended.after, seat) or note)


def _match_note(words: Words, table: TableView, match: Match, seat: int) -> str:
    """Why a seat is last in spite of its total, or how many tokens it has towards a trophy."""
    if table.placing and seat in table.placing.walked_out:
        return words("picture-left")
    won = match.hands_won[seat]
    return words("tokens", tokens=won) if won and table.options.trophy else ""


def _crowned(scene: ResultScene, table: TableView, people: list[Portrait]) -> ResultScene:
    winners = table.placing.winners if table.placing else table.match.winners
    champions = () if table.lesson else tuple(people[seat] for seat in winners)
    return replace(scene, champions=champions, chart=_chart(table, people))


def _chart(table: TableView, people: list[Portrait]) -> ScoreScene | None:
    if len(totals := table.running_totals) < _FIRST_CHART:
        return None
    rules = table.options.rules
    # A short match seldom nears its target, whose line would press all others flat.
    out_of_sight = rules.most_hands and 2 * max(totals[-1]) < rules.target
    shows_target = rules.length == "target" and not out_of_sight
    return ScoreScene(tuple(people), totals, rules.target if shows_target else None)
