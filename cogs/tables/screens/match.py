"""Pausing, shortening, ending and leaving a match. Each button says first what will count."""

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
from rummy_bot.model.status import Proposal, Status
from rummy_bot.tables.changes.lobby import TIMERS
from rummy_bot.tables.player.controls import Vote
from rummy_bot.tables.player.table_view import TableView


def match_button(words: Words, table: TableView) -> Part | None:
    """The way to `match_page`, or Leave where that is all that the page would offer."""
    if table.status is not Status.PLAYING or table.lesson:
        return None
    return action_button(words, table, Action.LEAVE if table.options.arranged else Action.MATCH)


def status(words: Words, table: TableView) -> str | None:
    """What everyone at the table should know about a pause, a proposal or a change of timer."""
    if table.status is not Status.PLAYING:
        return None
    controls, options = table.controls, table.options
    cut_short = options.planned_hands is not None
    told = lines(
        words("match-paused", when=wording.timestamp(controls.paused_until))
        if controls.paused_until
        else None,
        _proposed(words, controls.vote) if controls.vote else None,
        words("match-stalled", name=phrases.seat_names(words, table)[controls.stalled_seat])
        if controls.stalled_seat is not None
        else None,
        words("match-last-hand", hand=_hand_in_play(table)) if cut_short else None,
        words("match-next-timer", timer=timer_name(words, options.next_timer))
        if options.next_timer
        else None,
    )
    return told or None


def urgent_buttons(words: Words, table: TableView) -> list[Part]:
    """Those that answer `status`: at most four, and usually none."""
    controls, buttons = table.controls, []
    if controls.vote and not controls.vote.answered:
        buttons += _answers(words, table, controls.vote)
    if controls.paused_until:
        buttons.append(action_button(words, table, Action.RESUME, Style.BLUE))
    if (seat := controls.stalled_seat) is not None:
        label = words("button-hand-over")
        buttons.append(button(label, custom_id(table.id, Action.HAND_OVER, seat)))
    return buttons


def match_page(words: Words, table: TableView) -> Screen:
    controls, options = table.controls, table.options
    people = sum(seat.held and not seat.away for seat in table.seats)

    def offer(key: str, action: Action, **figures: int) -> Part:
        return section(words(key, **figures), action_button(words, table, action))

    timers = [
        option(timer_name(words, each), each, each == (options.next_timer or options.timer))
        for each in TIMERS
    ]
    company = sum(seat.held for seat in table.seats) > 1
    return screen(
        lines(f"### {words('match-title')}", status(words, table)),
        row(*urgent_buttons(words, table), _withdrawal(words, table)),
        offer("match-pause-about", Action.PAUSE, left=controls.pauses_left)
        if controls.pauses_left and not controls.paused_until
        else None,
        None if company and options.timer else small(words("refusal-nothing-to-pause")),
        _last_hand(words, table),
        offer("match-end-about", Action.END) if controls.has_say else None,
        small(words("match-needs-all")) if controls.has_say and people > 1 else None,
        section(_cost_of_leaving(words, table), action_button(words, table, Action.LEAVE)),
        *(
            (small(words("match-timer-about")), menu(custom_id(table.id, Action.TIMER), timers))
            if table.hosting and company and not options.arranged
            else ()
        ),
        row(action_button(words, table, Action.HAND, Style.GREEN)),
    )


def proposed(words: Words, table: TableView) -> Screen:
    """The answer to `/rummy end` while others still have to agree."""
    return screen(
        status(words, table),
        row(_withdrawal(words, table)),
        _last_hand(words, table),
        row(action_button(words, table, Action.HAND, Style.GREEN)),
    )


def defeated(words: Words, name: str, readers: Sequence[int]) -> Screen:
    said = words("proposal-defeated", mention=mentions(readers), name=person(words, name))
    return plain_message(said, pings=readers)


def confirm_leaving(words: Words, table: TableView) -> Screen:
    asked = words(
        "leave-confirm-unlisted" if table.options.unlisted else "leave-confirm",
        thread=f"<#{table.channel_id}>",
    )
    leave = button(words("button-leave-now"), custom_id(table.id, Action.LEAVE, "now"), Style.RED)
    return screen(lines(asked, _cost_of_leaving(words, table)), row(leave))


def proposal(words: Words, table: TableView, vote: Vote, readers: Sequence[int]) -> Screen:
    said = f"{mentions(readers)}: {_proposed(words, vote)}"
    return plain_message(said, row(*_answers(words, table, vote)), pings=readers)


def timer_name(words: Words, seconds: int) -> str:
    return words("timer", seconds=f"s{seconds}")


def _hand_in_play(table: TableView) -> int:
    """Between two hands, the next."""
    return len(table.scores) + 1


def _proposed(words: Words, vote: Vote) -> str:
    names = words.listing(person(words, name) for name in vote.agreed)
    said = words(f"proposal-{wording.key(vote.proposal)}", names=names, count=len(vote.agreed))
    if vote.passes_at is None:
        return said
    return f"{said} {words('proposal-passes', when=wording.timestamp(vote.passes_at))}"


def _answers(words: Words, table: TableView, vote: Vote) -> list[Part]:
    yes = words("button-last-hand" if vote.proposal is Proposal.LAST_HAND else "button-end")
    return [
        button(
            words("button-agree", what=yes),
            custom_id(table.id, Action.VOTE, f"{vote.proposal} yes"),
            Style.BLUE,
        ),
        button(words("button-play-on"), custom_id(table.id, Action.VOTE, f"{vote.proposal} no")),
    ]


def _withdrawal(words: Words, table: TableView) -> Part | None:
    """Whoever has agreed may still say No."""
    vote = table.controls.vote
    return (
        _answers(words, table, vote)[1]
        if vote and vote.answered and table.controls.has_say
        else None
    )


def _last_hand(words: Words, table: TableView) -> Part | None:
    if not table.controls.has_say or table.match.hands_left == 1:
        return None
    about = words("match-last-hand-about", hand=_hand_in_play(table))
    return section(about, action_button(words, table, Action.LAST_HAND))


def _cost_of_leaving(words: Words, table: TableView) -> str:
    return words(f"leaving-{wording.key(table.controls.leaving)}")
