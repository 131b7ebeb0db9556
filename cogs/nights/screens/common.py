"""What several of a night's messages say."""

from collections.abc import Sequence
from enum import StrEnum, auto

from cogs.framework import wording
from cogs.framework.components import Part, Style, button, clipped, row
from cogs.framework.custom_ids import custom_id
from cogs.nights.ids import NightAction
from cogs.tables.screens import house_rules
from cogs.tables.screens.match import timer_name
from rummy_bot.locales import Words
from rummy_bot.nights import planning
from rummy_bot.nights.model import Entrant, Night, Plan, Stage
from rummy_bot.support.clock import HOUR, MINUTE

# A list of names in a sentence has this many characters, and then says how many more there are.
ROOM_FOR_NAMES = 60


class Step(StrEnum):
    """The first word in the argument of `NightAction.NIGHT`. Posted buttons hold these."""

    JOIN = auto()
    LEAVE = auto()  # The rest of the argument is "now" once the player has confirmed.
    TABLE = auto()
    STANDINGS = auto()  # The rest is the page. Without it, the reader's own page is shown.
    LEAGUE = auto()  # The rest is the page, as for the standings.
    DETAILS = auto()  # The rest is the page.
    DOWNLOAD = auto()  # The rest is "season" for the league's table.
    ORGANISE = auto()
    SKIP = auto()  # The rest is the start to skip, followed by "now" once confirmed.
    NEXT = auto()  # The rest is the round to end, followed by "now" once confirmed.
    LAST_HAND = auto()  # The rest is the round.
    REMOVE = auto()
    READMIT = auto()
    RETRY = auto()
    END = auto()  # The rest is "now" once the organiser has confirmed.


def step_id(night: Night, step: Step, *more: object) -> str:
    return custom_id(night.id, NightAction.NIGHT, " ".join(map(str, (step, *more))))


def step_button(words: Words, night: Night, step: Step, style: Style = Style.GREY) -> Part:
    return button(words(f"button-night-{wording.key(step)}"), step_id(night, step), style)


def bare_name(words: Words, night: Night) -> str:
    """The night's name unescaped, for places that have no markup, such as a thread's name."""
    return night.plan.name or words("night-unnamed")


def name(words: Words, night: Night) -> str:
    return wording.plain(night.plan.name) or words("night-unnamed")


def duration(words: Words, seconds: int) -> str:
    hours, rest = divmod(seconds, HOUR)
    form = "minutes" if not hours else "both" if rest else "hours"
    return words("night-duration", form=form, hours=hours, minutes=rest // MINUTE)


def format_of(words: Words, plan: Plan) -> str:
    return words(
        "night-format",
        mode=wording.mode_name(words, plan.rules.mode),
        rounds=plan.rounds,
        hands=planning.hands(plan),
        size=planning.table_size(plan),
    )


def length_of(words: Words, plan: Plan) -> str:
    return words("night-takes", duration=duration(words, planning.night_seconds(plan)))


def start_of(words: Words, plan: Plan) -> str:
    assert plan.starts_at is not None
    when, soon = (wording.timestamp(plan.starts_at, style) for style in "FR")
    return words("night-starts-at", when=when, soon=soon)


def rules_of(words: Words, plan: Plan) -> str:
    return house_rules.in_short(words, plan.rules, standard=True) or ""


def pace_of(words: Words, plan: Plan) -> str:
    return " · ".join([timer_name(words, plan.timer), words("night-help", off=str(plan.no_help))])


def league_of(words: Words, night: Night) -> str | None:
    if (league := night.league) is None:
        return None
    length = max(league.length, league.number)
    return words("league-night", season=league.season, number=league.number, length=length)


def entry_of(words: Words, night: Night) -> str:
    """One line for an open night in a list."""
    when = wording.timestamp(night.next_at) if night.next_at else ""
    return f"**{clipped_name(words, night)}** <#{night.channel_id}> {when}".strip()


def clipped_name(words: Words, night: Night) -> str:
    return wording.plain(clipped(night.plan.name, 24)) or words("night-unnamed")


def paged(
    words: Words,
    night: Night,
    step: Step,
    entries: Sequence[str],
    size: int,
    page: int | None,
    own: int = 0,
) -> tuple[Sequence[str], Part | None]:
    """Return one page of entries and the buttons that turn it. The default page has `own`."""
    last = max(0, len(entries) - 1) // size
    page = min(own // size if page is None else page, last)
    turns = (
        button(label, step_id(night, step, to))
        for label, to in (
            (words("button-night-previous"), page - 1),
            (words("button-night-further"), page + 1),
        )
        if 0 <= to <= last
    )
    return entries[page * size :][:size], row(*turns)


def state_of(words: Words, night: Night) -> str:
    """Where the night stands, and what happens next."""
    figures = {"round": len(night.rounds), "rounds": night.plan.rounds}
    if night.stage is Stage.CALLED_OFF and night.ends_season:
        return words("league-stopped")
    if not night.stage.is_open:
        return words(f"night-{wording.key(night.stage)}")
    if not (current := night.round):
        assert night.next_at is not None
        if night.seen_at >= night.next_at and len(night.expected) < 2:
            until = wording.timestamp(night.next_at + planning.PATIENCE_SECONDS)
            return words("night-waiting", when=until)
        if night.stage is Stage.SIGN_UP:
            return start_of(words, night.plan)
        when = wording.timestamp(night.next_at)
        return words(
            "night-break", round=len(night.rounds) + 1, rounds=night.plan.rounds, when=when
        )
    if night.trouble:
        return words("night-trouble", why=night.trouble)
    if current.last_hand:
        return words("night-last-hand", **figures)
    if current.time_up_at is None:
        return words("night-seating", **figures)
    return words("night-playing", **figures, when=wording.timestamp(current.time_up_at))


def names_of(words: Words, entrants: Sequence[Entrant], room: int) -> str:
    """As many names as fit in `room` characters, and the number of the others."""
    names: list[str] = []
    for entrant in entrants:
        said = wording.person(words, entrant.name)
        if (room := room - len(said) - 2) < 0:
            return words("night-and-more", names=", ".join(names), more=len(entrants) - len(names))
        names.append(said)
    return ", ".join(names)
