"""Stats and past matches."""

from collections.abc import Sequence

from cogs.framework import wording
from cogs.framework.components import (
    Picture,
    Screen,
    button,
    clipped,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.portraits import portrait
from cogs.framework.wording import mode_name, person
from cogs.stats.ids import StatsAction
from cogs.tables.screens.buttons import paged
from cogs.tables.screens.modes import screens_of
from renderers.scenes import StatsScene
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.stats import Duel, Outcome, PastMatch, StatsCard

MATCHES_A_PAGE, _DUELS_A_PAGE = 4, 7
_NAMES_ROOM = 20  # The names on one line share so many letters.


def stats_card(words: Words, user_id: int, card: StatsCard, more: str | None = None) -> Screen:
    by_mode, mode = card.by_mode, card.mode
    stats = by_mode[mode]
    average = round(stats.points / stats.hands) if stats.hands else 0
    figures = (
        (f"{stats.wins} / {stats.matches}", words("stats-matches")),
        (f"{stats.hands_won} / {stats.hands}", words("stats-hands")),
        ("–" if stats.rating is None else str(stats.rating), words("stats-rating")),
        (str(stats.streak), words("stats-streak")),
        (str(stats.best_streak), words("stats-best-streak")),
        (str(average), words("stats-average")),
    )
    caption = words("stats-graph")
    feats = screens_of(mode).feats(words, stats, mode)
    games = [option(mode_name(words, each), each, each is mode) for each in Mode if each in by_mode]
    to_duels = button(words("stats-duels"), custom_id(0, StatsAction.DUELS, f"{user_id} {mode} 0"))
    who, game = portrait(words, user_id, stats.name), mode_name(words, mode)
    said = ", ".join(f"{label}: {figure}" for figure, label in figures)
    return screen(
        Picture(
            StatsScene(figures, tuple(card.ratings), caption, who, game),
            f"{person(words, stats.name)} · {game}. {said}",
        ),
        lines(feats, more),
        menu(custom_id(0, StatsAction.STATS, user_id), games) if games[1:] else None,
        row(to_duels) if card.duels else None,
        accent=None,
    )


def duels(words: Words, user_id: int, card: StatsCard, page: int) -> Screen:
    def against(duel: Duel) -> str:
        if isinstance(duel.rival, Level):
            name = words("stats-computer", level=words(f"level-{duel.rival}"))
        else:
            name = person(words, clipped(card.names.get(duel.rival, ""), _NAMES_ROOM))
        return words("stats-duel", name=name, won=duel.won, lost=duel.lost, played=duel.played)

    def id_of(to: int) -> str:
        return custom_id(0, StatsAction.DUELS, f"{user_id} {card.mode} {to}")

    shown, turning = paged(words, card.duels, page, _DUELS_A_PAGE, id_of)
    back = button(words("button-back"), custom_id(0, StatsAction.STATS, f"{user_id} {card.mode}"))
    title = f"### {words('stats-duels')} · {mode_name(words, card.mode)}"
    return screen(lines(title, *map(against, shown)), row(back, *turning), accent=None)


def _result(words: Words, match: PastMatch) -> str:
    if match.outcome is Outcome.JOINED_LATE:
        said = words("history-late")
    elif match.outcome is Outcome.UNFINISHED:
        said = words("history-open" if match.status.is_open else "history-unfinished")
    else:
        said = words("history-played", outcome=match.outcome.value)
    return words("history-left", result=said) if match.left else said


def _opponents(words: Words, match: PastMatch) -> str:
    opponents = match.opponents
    people = [name for name in opponents if name is not None]
    names = [person(words, clipped(name, max(6, _NAMES_ROOM // len(people)))) for name in people]
    if computers := opponents.count(None):
        level = f" ({words(f'level-{match.level}')})" if match.level else ""
        names.append(words("history-computers", count=computers) + level)
    return words.listing(names)


def history(words: Words, matches: Sequence[PastMatch], page: int) -> Screen:
    """`matches` holds one more than a page does if there is another page."""
    if not matches:
        return screen(words("history-none"))
    told, records, size = [], [], MATCHES_A_PAGE
    for number, match in enumerate(matches[:size], page * size + 1):
        line = f"{mode_name(words, match.mode)} · {_result(words, match)}"
        details = words(
            "history-details",
            opponents=_opponents(words, match),
            place=0 if match.outcome is Outcome.UNFINISHED else match.place,
            seats=len(match.opponents) + 1,
            points=match.total,
            hands=match.hands,
        )
        when = wording.timestamp(match.at, "d")
        told.append(lines(f"`{number}` **{line}**", small(f"{when} · {details}")))
        records.append(option(f"{number} · {line}", f"{match.table_id:x}"))
    newer = button(words("button-newer"), custom_id(0, StatsAction.HISTORY, page - 1))
    older = button(words("button-older"), custom_id(0, StatsAction.HISTORY, page + 1))
    return screen(
        lines(*told),
        menu(custom_id(0, StatsAction.RECORD), records, words("history-download")),
        row(newer if page else None, older if matches[size:] else None),
        accent=None,
    )
