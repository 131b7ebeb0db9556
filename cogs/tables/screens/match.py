"""Pausing, finishing and leaving a match. Each button says first what will count."""

from collections.abc import Sequence

from cogs.framework import wording
from cogs.framework.components import (
    Part,
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    plain_message,
    row,
    screen,
    section,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import person
from cogs.tables.ids import Action
from cogs.tables.screens import phrases
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.invitations import mentions
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.changes.lobby import TIMERS
from rummy_bot.tables.player.table_view import TableView


def match_button(words: Words, table: TableView) -> Part | None:
    """The way to `match_page`, or Leave where that is all that the page would offer."""
    if table.status is not Status.PLAYING or table.lesson:
        return None
    only_leave = table.options.arranged and not table.controls.may_finish
    return action_button(words, table, Action.LEAVE if only_leave else Action.MATCH)


def status(words: Words, table: TableView) -> str | None:
    """What everyone at the table should know about a pause, an offer, a win or the timer."""
    if table.status is not Status.PLAYING:
        return None
    controls, options = table.controls, table.options
    cut_short = options.planned_hands is not None
    told = lines(
        _paused(words, table),
        _offered(words, table),
        words("match-decided", name=person(words, controls.won_by)) if controls.won_by else None,
        words("match-stalled", name=phrases.seat_names(words, table)[controls.stalled_seat])
        if controls.stalled_seat is not None
        else None,
        words("match-last-hand", hand=len(table.scores) + 1) if cut_short else None,
        _next_timer(words, table),
    )
    return told or None


def urgent_buttons(words: Words, table: TableView) -> list[Part]:
    """The buttons that answer what `status` says. There are at most four, and usually none."""
    controls, buttons = table.controls, []
    if controls.offered_by and (controls.alone or not controls.agreed):
        buttons += _answers(words, table)
    if controls.may_resume:
        buttons.append(action_button(words, table, Action.RESUME, Style.BLUE))
    if (seat := controls.stalled_seat) is not None:
        label = words("button-hand-over")
        buttons.append(button(label, custom_id(table.id, Action.HAND_OVER, seat)))
    return buttons


def match_page(words: Words, table: TableView) -> Screen:
    options = table.options
    timers = [
        option(timer_name(words, each), each, each == (options.next_timer or options.timer))
        for each in TIMERS
    ]
    company = sum(seat.held for seat in table.seats) > 1
    cost = _cost_of_leaving(words, table, words("leaving-this-game"))
    return screen(
        _pause_section(words, table),
        *_finish_section(words, table),
        section(cost, action_button(words, table, Action.LEAVE)),
        menu(custom_id(table.id, Action.TIMER), timers)
        if table.hosting and company and not options.arranged
        else None,
        small(_next_timer(words, table) or ""),
        row(action_button(words, table, Action.HAND, Style.GREEN)),
    )


def confirm_leaving(words: Words, table: TableView) -> Screen:
    game = words("leaving-this-game") if table.options.unlisted else f"<#{table.channel_id}>"
    leave = button(words("button-leave-now"), custom_id(table.id, Action.LEAVE, "now"), Style.RED)
    stay = button(words("button-stay"), custom_id(table.id, Action.LEAVE, "stay"))
    return screen(_cost_of_leaving(words, table, game), row(leave, stay))


def offer(words: Words, table: TableView, readers: Sequence[int]) -> Screen:
    said = f"{mentions(readers)}: {_offered(words, table)}"
    return plain_message(said, row(*_answers(words, table)), pings=readers)


def timer_name(words: Words, seconds: int) -> str:
    return words("timer", seconds=f"s{seconds}")


def _pause_section(words: Words, table: TableView) -> Part | str | None:
    controls = table.controls
    if paused := _paused(words, table):
        resume = action_button(words, table, Action.RESUME, Style.BLUE)
        return section(paused, resume) if controls.may_resume else paused
    if not controls.pauses_left:
        return None
    about = words("match-pause-about", left=controls.pauses_left)
    return section(about, action_button(words, table, Action.PAUSE))


def _finish_section(words: Words, table: TableView) -> list[Part | str | None]:
    controls = table.controls
    if controls.offered_by and not controls.alone:
        yes, no = _answers(words, table)
        return [_offered(words, table), row(None if controls.agreed else yes, no)]
    if not controls.may_finish:
        return [None if table.options.arranged else words("refusal-offered-already")]
    how = words("finish-at-once" if controls.alone else "finish-if-agreed")
    return [
        section(f"{how} {_what_decides(words, table)}", action_button(words, table, Action.END))
    ]


def _paused(words: Words, table: TableView) -> str | None:
    until = table.controls.paused_until
    return words("match-paused", when=wording.timestamp(until)) if until else None


def _next_timer(words: Words, table: TableView) -> str | None:
    timer = table.options.next_timer
    return words("match-next-timer", timer=timer_name(words, timer)) if timer else None


def _offered(words: Words, table: TableView) -> str | None:
    if not (agreed := table.controls.offered_by):
        return None
    names = words.listing(person(words, name) for name in agreed)
    return (
        f"{words('finish-offered', names=names, count=len(agreed))} {_what_decides(words, table)}"
    )


def _what_decides(words: Words, table: TableView) -> str:
    return words(f"finishing-{wording.key(table.controls.finishing)}")


def _answers(words: Words, table: TableView) -> list[Part]:
    return [
        button(words("button-yes-finish"), custom_id(table.id, Action.OFFER, "yes"), Style.BLUE),
        button(words("button-play-on"), custom_id(table.id, Action.OFFER, "no")),
    ]


def _cost_of_leaving(words: Words, table: TableView, game: str) -> str:
    return words(f"leaving-{wording.key(table.controls.leaving)}", game=game)
