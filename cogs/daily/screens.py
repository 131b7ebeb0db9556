"""The daily deal's page, its public lines, and its settings."""

from functools import partial

from babel.dates import format_skeleton

from cogs.daily.ids import DailyAction
from cogs.framework import slots, wording
from cogs.framework.components import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    channel_menu,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.review.screens import replay
from cogs.review.screens.replay import Place
from cogs.settings.ids import SettingsAction
from cogs.stats.screens.leaderboard import MEDALS
from cogs.tables.screens import house_rules
from renderers.scenes import Look, Portrait
from rummy_bot.daily.model import DailySettings, Day, DayView
from rummy_bot.engine.levels import Level
from rummy_bot.locales import Words
from rummy_bot.review.replay import Frame
from rummy_bot.tables.player.table_view import TableView

HOURS = range(24)
# This many of the best results are listed on the private page, and in the channel's post.
_ON_PAGE, _IN_CHANNEL = 3, 10


def page(words: Words, standing: DayView, earlier_table: int | None) -> Screen:
    day, mine = standing.day, standing.mine
    earlier = None
    if earlier_table:
        earlier = button(words("button-daily-earlier"), custom_id(earlier_table, DailyAction.DAILY))
    if standing.is_over:
        onward = button(words("button-daily-today"), custom_id(0, DailyAction.DAILY), Style.GREEN)
        buttons = [onward]
    elif mine is None or mine.status.is_open:
        label = words("button-daily-resume" if mine else "button-daily-play")
        buttons = [button(label, custom_id(0, DailyAction.DAILY_PLAY), Style.GREEN)]
    elif mine.is_ranked and not mine.shared:
        share = custom_id(mine.table_id, DailyAction.DAILY_SHARE)
        buttons = [button(words("button-daily-share"), share, Style.BLUE)]
    else:
        buttons = []
    waiting = not standing.is_over and (mine is None or mine.status.is_open)
    return screen(
        lines(_title(words, day), *(_invitation if waiting else _result)(words, standing)),
        None if waiting else lines(*_best(words, standing, _ON_PAGE)),
        None if waiting or standing.is_over else small(_tomorrow(words, standing)),
        row(*buttons, earlier),
        row(*_looking_back(words, standing)) if standing.is_over else None,
        accent=Accent.FELT if waiting else Accent.GOLD,
    )


def _looking_back(words: Words, standing: DayView) -> list[Part]:
    if (mine := standing.mine) is None or mine.lead is None:
        return []
    watch = custom_id(mine.table_id, DailyAction.DAILY_HARD, Place(0).argument("start"))
    return [
        *slots.PAST_MATCH_BUTTONS(words, mine.table_id),
        button(words("button-daily-hard"), watch),
        button(words("button-daily-record"), custom_id(mine.table_id, DailyAction.DAILY_RECORD)),
    ]


def hards_turn(
    words: Words, look: Look, table: TableView, frame: Frame, place: Place, steps: int
) -> Screen:
    """One turn of the hand in which Hard had the reader's cards."""
    id_of = partial(custom_id, table.id, DailyAction.DAILY_HARD)
    hard = Portrait(words("level-hard"), level=Level.HARD)
    name = hard.name if frame.is_own else words(f"level-{table.options.level}")
    return screen(
        lines(
            f"**{words('daily-hard-title')}**",
            small(words("daily-hard-step", step=place.step + 1, steps=steps)),
        ),
        replay.picture(words, look, table, frame, place.face_up, hard),
        replay.moves_line(words, name, frame, face_up=place.face_up),
        row(*replay.step_buttons(place, steps, id_of)),
        row(
            replay.face_up_button(words, place, id_of),
            button(words("button-back"), custom_id(table.id, DailyAction.DAILY)),
        ),
        accent=None,
    )


def _title(words: Words, day: Day) -> str:
    return f"### {words('daily-title')}\n{small(_which(words, day))}"


def _which(words: Words, day: Day) -> str:
    date = format_skeleton("MMMMd", day.date, locale=words.language)
    return f"{wording.mode_name(words, day.rules.mode)} · {date}"


def _invitation(words: Words, standing: DayView) -> list[str | None]:
    ends = wording.timestamp(standing.day.ends_at)
    return [
        words("daily-about"),
        _streak(words, standing),
        small(words("daily-so-far", count=len(standing.ranking), when=ends)),
    ]


def _result(words: Words, standing: DayView) -> list[str | None]:
    mine, hard = standing.mine, standing.day.hard_lead
    if mine is None or mine.lead is None:
        told = [words("daily-unfinished")]
    else:
        told = [f"**{_outcome(words, 'daily-mine', mine.lead)}**", _place(words, standing)]
    hard_did = None if hard is None else _outcome(words, "daily-hard", hard)
    return [*told, hard_did, _streak(words, standing)]


def _tomorrow(words: Words, standing: DayView) -> str:
    finished = standing.mine and standing.mine.lead is not None
    told = words("daily-tomorrow", when=wording.timestamp(standing.day.ends_at))
    return f"{told} {words('daily-review-then')}" if finished else told


def _outcome(words: Words, key: str, lead: int, name: str = "") -> str:
    result = "won" if lead > 0 else "lost" if lead else "even"
    return words(key, outcome=words("daily-outcome", result=result, points=abs(lead)), name=name)


def _place(words: Words, standing: DayView) -> str:
    if standing.place is None:
        return words("daily-late")
    key = "daily-place" if standing.is_over else "daily-place-so-far"
    return words(key, place=standing.place, count=len(standing.ranking))


def _streak(words: Words, standing: DayView) -> str | None:
    return words("daily-streak", days=standing.streak) if standing.streak else None


def _best(words: Words, standing: DayView, most: int) -> list[str]:
    return [
        f"{MEDALS.get(place, f'`{place}`')} {wording.person(words, each.name)} · "
        + (f"{each.lead:+}".replace("-", "−") if each.lead else "0")
        for place, each in standing.ranking[:most]
    ]


def _play_too(words: Words) -> Part | None:
    return row(button(words("button-daily-today"), custom_id(0, DailyAction.DAILY), Style.GREEN))


def shared(words: Words, standing: DayView) -> Screen:
    """One person's result. It names no card, because others may still play this deal."""
    mine = standing.mine
    assert mine is not None
    assert mine.lead is not None
    result = _outcome(words, "daily-theirs", mine.lead, wording.person(words, mine.name))
    about = (f"{words('daily-title')} · {_which(words, standing.day)}", _streak(words, standing))
    return screen(
        lines(small(" · ".join(filter(None, about))), f"{result} {_place(words, standing)}"),
        _play_too(words),
    )


def results(words: Words, standing: DayView) -> Screen:
    hard = standing.day.hard_lead
    return screen(
        lines(
            f"### {words('daily-results')}",
            small(_which(words, standing.day)),
            *_best(words, standing, _IN_CHANNEL),
        ),
        lines(
            None if hard is None else _outcome(words, "daily-hard-of-all", hard),
            small(words("daily-players", count=len(standing.ranking))),
        ),
        _play_too(words),
        accent=Accent.GOLD,
    )


def admin(words: Words, settings: DailySettings, today: Day) -> Screen:
    def id_of(name: str) -> str:
        return custom_id(0, DailyAction.DAILY_ADMIN, name)

    hours = (option(words("daily-hour", hour=f"{h:02}"), h, h == settings.hour) for h in HOURS)
    chosen = [settings.channel_id] if settings.channel_id else []
    return screen(
        lines(
            f"### {words('daily-title')}",
            words("daily-admin-about", when=wording.timestamp(today.ends_at, "f")),
        ),
        menu(id_of("mode"), house_rules.mode_options(words, settings.mode)),
        menu(id_of("hour"), hours),
        words("daily-channel-about"),
        channel_menu(id_of("channel"), words("daily-channel"), chosen, 1, ("text", "news")),
        row(button(words("button-back"), custom_id(0, SettingsAction.ADMIN))),
    )
