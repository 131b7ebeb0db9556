"""The moderators' private pages, and what the people at a table are told."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from babel.dates import format_timedelta

from cogs.framework.components import (
    Part,
    Screen,
    Style,
    button,
    clipped,
    lines,
    member_menu,
    menu,
    option,
    plain_message,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import isolated, mode_name, person, timestamp
from cogs.moderation.ids import BAR_DAYS, REASONS, Proposal
from cogs.moderation.ids import ModerationAction as Action
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.moderation.model import Bar, Kind, Measure, Party
from rummy_bot.tables.player.table_view import TableView

MENU_PAGE, BARS_PAGE, LOG_PAGE = 15, 5, 3
_SHORT_NAME = 16


class Choice(NamedTuple):
    """An entry of a menu that leads to a question."""

    label: str
    proposal: Proposal
    description: str = ""


def home(words: Words, seats: Sequence[Choice], *, has_nights: bool) -> Screen:
    """The first page of `/rummy moderate`. `seats` are those of the table in this channel."""
    return screen(
        f"### {words('mod-title')}",
        _choices(words("mod-choose-seat"), seats),
        member_menu(custom_id(0, Action.MOD_MEMBER), words("mod-choose-member"), 1),
        row(
            _button(words, "matches", Action.MOD_MATCHES, "0 0"),
            _button(words, "nights", Action.MOD_NIGHTS, 0) if has_nights else None,
        ),
        row(
            _button(words, "bars", Action.MOD_BARS, 0),
            _button(words, "log", Action.MOD_LOG, 0),
            _button(words, "ratings", Action.MOD_ASK, Proposal(Kind.RATINGS)),
        ),
    )


def lobby(words: Words, people: Sequence[Choice]) -> Screen:
    return screen(_choices(words("mod-choose-guest"), people) or words("mod-lobby-empty"))


def member(
    words: Words, user_id: int, name: str, bar: Bar | None, seats: Sequence[Choice]
) -> Screen:
    barring, lifting = (Proposal(kind, user_id=user_id) for kind in (Kind.BAR, Kind.LIFT))
    return screen(
        lines(f"### {person(words, name)}", _bar_line(words, bar) if bar else None),
        _choices(words("mod-choose-seat"), seats),
        row(
            _button(words, "lift", Action.MOD_ASK, lifting) if bar else None,
            _button(words, "rebar" if bar else "bar", Action.MOD_ASK, barring),
            _button(words, "matches", Action.MOD_MATCHES, f"0 {user_id}"),
            _back(words),
        ),
    )


def matches(words: Words, found: Sequence[Choice], page: int, user_id: int) -> Screen:
    """One page of matches to void.

    If there is a next page, `found` holds one extra entry, as it does for the other lists in this
    file.
    """
    listed = _choices(words("mod-choose-match"), found[:MENU_PAGE]) or words("mod-no-matches")
    return screen(listed, _pager(words, Action.MOD_MATCHES, page, found[MENU_PAGE:], user_id))


def nights(words: Words, found: Sequence[Choice], page: int) -> Screen:
    listed = _choices(words("mod-choose-night"), found[:MENU_PAGE]) or words("mod-no-nights")
    return screen(listed, _pager(words, Action.MOD_NIGHTS, page, found[MENU_PAGE:]))


def bars(words: Words, found: Sequence[tuple[str, Bar]], page: int) -> Screen:
    shown = found[:BARS_PAGE]
    said = (f"**{_short(words, name)}** · {_term(words, bar.until)}" for name, bar in shown)
    lifts = [Choice(isolated(name), Proposal(Kind.LIFT, user_id=b.user_id)) for name, b in shown]
    return screen(
        lines(f"### {words('button-mod-bars')}", *said, None if found else words("mod-no-bars")),
        _choices(words("mod-choose-bar"), lifts),
        _pager(words, Action.MOD_BARS, page, found[BARS_PAGE:]),
    )


def log(words: Words, found: Sequence[Measure], page: int) -> Screen:
    return screen(
        f"### {words('button-mod-log')}",
        lines(*(_entry(words, each) for each in found[:LOG_PAGE])) or words("mod-no-log"),
        _pager(words, Action.MOD_LOG, page, found[LOG_PAGE:]),
    )


def question(words: Words, proposal: Proposal, what: str, *, keeps_result: bool = False) -> Screen:
    """The page that asks a moderator to confirm.

    `what` names the person, match or night. The red button appears once a reason is chosen.
    """
    kind = proposal.kind
    reasons = [
        option(_reason(words, each), proposal._replace(reason=each), each is proposal.reason)
        for each in REASONS.get(kind, ())
    ]
    terms = [
        option(words("mod-days", days=days), proposal._replace(days=days), days == proposal.days)
        for days in (BAR_DAYS if kind is Kind.BAR else ())
    ]
    confirm = button(
        words(f"button-mod-do-{kind}"), custom_id(0, Action.MOD_DO, proposal), Style.RED
    )
    from_lobby = custom_id(proposal.target_id, Action.MOD_LOBBY)
    return screen(
        lines(
            f"**{words(f'mod-ask-{kind}', what=person(words, what))}**",
            words("mod-keeps-result" if keeps_result else f"mod-effect-{kind}"),
        ),
        menu(custom_id(0, Action.MOD_ASK, "term"), terms),
        menu(custom_id(0, Action.MOD_ASK, "reason"), reasons, words("mod-choose-reason")),
        row(
            confirm if proposal.is_complete else None,
            button(words("button-back"), from_lobby) if kind is Kind.LOBBY else _back(words),
        ),
    )


def done(words: Words, measure: Measure, *, is_moderator: bool) -> Screen:
    return screen(f"✅ {_deed(words, measure)}", row(_back(words)) if is_moderator else None)


def notice(words: Words, measure: Measure) -> Screen:
    """The public message. It pings whoever lost their seat, but never names a barred person."""
    subject = measure.subject if measure.kind is not Kind.BAR else None
    said = words(
        f"mod-notice-{measure.kind}",
        moderator=_name(words, measure.moderator),
        who=f"<@{subject.user_id}>" if subject else words("someone"),
        when=timestamp(measure.played_at or measure.at, "d"),
    )
    why = words("mod-because", reason=_reason(words, measure.reason))
    told = lines(said, why if measure.kind in REASONS else None)
    return plain_message(told, pings=[subject.user_id] if subject else ())


def lobby_button(words: Words, table: TableView) -> Part | None:
    if table.status is not Status.LOBBY or len(table.seats) + len(table.invited) < 2:
        return None
    return button(words("button-mod-lobby"), custom_id(table.id, Action.MOD_LOBBY))


def admin_button(words: Words) -> Part:
    return button(words("mod-title"), custom_id(0, Action.MODERATE))


def match_label(words: Words, table: TableView, names: Sequence[str] | None) -> str:
    """Describe a match. `names` is left out for a private table that the reader may not see."""
    shown = (isolated(clipped(name, _SHORT_NAME)) or words("someone") for name in names or ())
    who = words("mod-private") if names is None else ", ".join(shown)
    return f"{mode_name(words, table.options.rules.mode)} · {who}"


def ago(words: Words, seconds: float) -> str:
    """How long ago something happened, in words, because a menu can't show Discord's timestamps."""
    past = timedelta(seconds=-max(60, seconds))
    return format_timedelta(past, add_direction=True, locale=words.language)


def _entry(words: Words, measure: Measure) -> str:
    why = _reason(words, measure.reason) if measure.kind in REASONS else None
    facts = (_name(words, measure.moderator), timestamp(measure.at, "f"), why)
    return lines(_deed(words, measure), small(" · ".join(filter(None, facts))))


def _deed(words: Words, measure: Measure) -> str:
    return words(
        f"mod-done-{measure.kind}",
        who=_name(words, measure.subject),
        where=f"<#{measure.channel_id}>",
        term=_term(words, measure.until),
        when=timestamp(measure.played_at or measure.at, "d"),
    )


def _bar_line(words: Words, bar: Bar) -> str:
    return words("mod-is-barred", term=_term(words, bar.until), reason=_reason(words, bar.reason))


def _term(words: Words, until: float | None) -> str:
    return words("mod-until", when=timestamp(until, "d")) if until else words("mod-for-good")


def _reason(words: Words, reason: str) -> str:
    return words("mod-reason", reason=str(reason))


def _name(words: Words, party: Party | None) -> str:
    return _short(words, party.name if party else "")


def _short(words: Words, name: str) -> str:
    return person(words, clipped(name, _SHORT_NAME))


def _choices(prompt: str, choices: Sequence[Choice]) -> Part | None:
    listed = (option(each.label, each.proposal, description=each.description) for each in choices)
    return menu(custom_id(0, Action.MOD_ASK, "choice"), listed, prompt)


def _button(words: Words, name: str, action: Action, argument: object) -> Part:
    return button(words(f"button-mod-{name}"), custom_id(0, action, argument))


def _back(words: Words) -> Part:
    return button(words("button-back"), custom_id(0, Action.MODERATE))


def _pager(
    words: Words, action: Action, page: int, more: Sequence[object], *rest: int
) -> Part | None:
    def to(label: str, number: int) -> Part:
        return button(words(label), custom_id(0, action, " ".join(map(str, (number, *rest)))))

    newer = to("button-newer", page - 1) if page else None
    return row(newer, to("button-older", page + 1) if more else None, _back(words))
