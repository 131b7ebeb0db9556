"""Stats and past matches."""

from collections.abc import Callable, Iterable, Sequence

from cogs.framework import slots, wording
from cogs.framework.components import (
    Part,
    Picture,
    Screen,
    Style,
    button,
    clipped,
    lines,
    menu,
    option,
    row,
    screen,
    section,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.portraits import portrait
from cogs.framework.wording import mode_name, person
from cogs.stats.ids import StatsAction
from cogs.tables.screens.modes import screens_of
from renderers.scenes import StatsScene
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.stats import Duel, Outcome, PastMatch, StatsCard

_NAMES_ROOM = 64


def _mode_buttons(
    words: Words, modes: Iterable[Mode], shown: Mode, id_of: Callable[[Mode], str]
) -> Part | None:
    return row(
        *(
            button(mode_name(words, mode), id_of(mode), Style.BLUE if mode is shown else Style.GREY)
            for mode in Mode
            if mode in modes
        )
    )


def stats_card(words: Words, user_id: int, card: StatsCard, more: str | None = None) -> Screen:
    by_mode, mode, duels = card.by_mode, card.mode, card.duels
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

    def against(duel: Duel) -> str:
        if isinstance(duel.rival, Level):
            name = words("stats-computer", level=words(f"level-{duel.rival}"))
        else:
            name = person(words, card.names.get(duel.rival, ""))
        return "- " + words(
            "stats-duel", name=name, won=duel.won, lost=duel.lost, played=duel.played
        )

    who, game = portrait(words, user_id, stats.name), mode_name(words, mode)
    said = ", ".join(f"{label}: {figure}" for figure, label in figures)
    return screen(
        Picture(
            StatsScene(figures, tuple(card.ratings), caption, who, game),
            f"{person(words, stats.name)} · {game}. {said}",
        ),
        lines(feats, more, f"**{words('stats-duels')}**" if duels else None, *map(against, duels)),
        _mode_buttons(
            words, by_mode, mode, lambda m: custom_id(0, StatsAction.STATS, f"{user_id} {m}")
        )
        if len(by_mode) > 1
        else None,
        accent=None,
    )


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
    # Ten matches with five long names each would not fit in one message.
    names = [person(words, clipped(name, _NAMES_ROOM // len(people))) for name in people]
    if computers := opponents.count(None):
        level = f" ({words(f'level-{match.level}')})" if match.level else ""
        names.append(words("history-computers", count=computers) + level)
    return words.listing(names)


def history(words: Words, matches: Sequence[PastMatch], page: int, size: int) -> Screen:
    """`matches` holds one more than `size` if there is another page."""
    if not matches:
        return screen(words("history-none"))
    told: list[Part | str] = []
    records = []
    for number, match in enumerate(matches[:size], page * size + 1):
        line = f"{mode_name(words, match.mode)} · {_result(words, match)}"
        details = words(
            "history-details",
            opponents=_opponents(words, match),
            place=match.place,
            seats=len(match.opponents) + 1,
            points=match.total,
            hands=match.hands,
        )
        heading = f"`{number}` **{line}** · {wording.timestamp(match.at, 'f')}"
        said, beside = (
            lines(heading, small(details)),
            slots.PAST_MATCH_BUTTONS(words, match.table_id),
        )
        told.append(section(said, beside[0]) if beside else said)
        records.append(option(f"{number} · {line}", f"{match.table_id:x}"))
    newer = button(words("button-newer"), custom_id(0, StatsAction.HISTORY, page - 1))
    older = button(words("button-older"), custom_id(0, StatsAction.HISTORY, page + 1))
    return screen(
        f"### {words('history-title')}",
        *told,
        menu(custom_id(0, StatsAction.RECORD), records, words("history-download")),
        row(newer if page else None, older if matches[size:] else None),
    )
