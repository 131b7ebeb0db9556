"""Stats, the leaderboard, past matches and unfinished ones."""

from collections.abc import Callable, Iterable, Sequence

from cogs.screens import phrases
from cogs.screens.modes import screens_of
from cogs.screens.phrases import mode_name, person
from cogs.transport.components import (
    Part,
    Picture,
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    row,
    screen,
    section,
    small,
)
from cogs.transport.custom_ids import Action, custom_id
from renderers.scenes import StatsScene
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.stats import Duel, PastMatch, Stats, StatsCard
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import TableView

_MEDALS = ("🥇", "🥈", "🥉")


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


def stats_card(words: Words, user_id: int, card: StatsCard) -> Screen:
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

    return screen(
        f"### {person(words, stats.name)} · {mode_name(words, mode)}",
        Picture(
            StatsScene(figures, tuple(card.ratings), caption),
            ", ".join(f"{label}: {figure}" for figure, label in figures),
        ),
        lines(feats, f"**{words('stats-duels')}**" if duels else None, *map(against, duels)),
        _mode_buttons(words, by_mode, mode, lambda m: custom_id(0, Action.STATS, f"{user_id} {m}"))
        if len(by_mode) > 1
        else None,
    )


def leaderboard(words: Words, mode: Mode, leaders: Sequence[Stats]) -> Screen:
    ranked = [
        f"{_MEDALS[place] if place < len(_MEDALS) else f'`{place + 1:>2}`'} "
        + words(
            "leaders-line",
            name=person(words, each.name),
            rating=str(each.rating),
            matches=each.rated,
        )
        for place, each in enumerate(leaders)
    ]
    return screen(
        lines(
            f"### {words('leaders-title', mode=mode_name(words, mode))}",
            *(ranked or [words("leaders-none")]),
            small(words("leaders-about")),
        ),
        _mode_buttons(words, Mode, mode, lambda m: custom_id(0, Action.LEADERS, m)),
    )


def history(words: Words, matches: Sequence[PastMatch], page: int, size: int) -> Screen:
    """`matches` holds one more than `size` if there is another page."""
    if not matches:
        return screen(words("history-none"))
    told, records = [], []
    for number, match in enumerate(matches[:size], page * size + 1):
        line = words(
            "history-line",
            mode=mode_name(words, match.mode),
            outcome=match.outcome.value,
            points=match.total,
            seats=match.seats,
        )
        told.append(f"`{number}` {phrases.timestamp(match.at, 'd')} · {line}")
        records.append(option(f"{number} · {line}", f"{match.table_id:x}"))
    newer = button(words("button-newer"), custom_id(0, Action.HISTORY, page - 1))
    older = button(words("button-older"), custom_id(0, Action.HISTORY, page + 1))
    return screen(
        lines(f"### {words('history-title')}", *told),
        menu(custom_id(0, Action.RECORD), records, words("history-download")),
        row(newer if page else None, older if matches[size:] else None),
    )


def games(words: Words, tables: Sequence[tuple[TableView, bool]]) -> Screen:
    """Each open table, and whether it is waiting for this person."""
    if not tables:
        return screen(words("games-none"))

    def entry(table: TableView, mine: bool) -> Part:
        state = "yours" if mine else "lobby" if table.status is Status.LOBBY else "theirs"
        text = words("games-line", mode=mode_name(words, table.options.rules.mode), state=state)
        where = phrases.address(table.server_id, table.channel_id)
        leave = button(words("button-leave"), custom_id(table.id, Action.LEAVE, "ask"))
        return section(lines(text, where), leave)

    return screen(f"### {words('games-title')}", *(entry(*each) for each in tables))
