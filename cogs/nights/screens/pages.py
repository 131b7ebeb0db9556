"""A night's private pages: the whole standings, a player's way to their table, and its running."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from cogs.framework import wording
from cogs.framework.components import (
    MENU_OPTIONS,
    Screen,
    Style,
    button,
    lines,
    link,
    member_menu,
    menu,
    option,
    row,
    rows,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import person
from cogs.nights.ids import NightAction
from cogs.nights.screens import common, tables
from cogs.nights.screens.common import Step, step_button, step_id
from cogs.nights.screens.setup import plan_id
from cogs.stats.screens.leaderboard import MEDALS
from cogs.tables.screens.house_rules import preset_and_differences
from rummy_bot.locales import Words
from rummy_bot.model.status import Role
from rummy_bot.nights import planning
from rummy_bot.nights.model import Entrant, Night, Presence, Progress, Stage
from rummy_bot.nights.standings import TOP_POINTS, Standing, final_standings, standings

CONFIRMED = "now"
_STANDINGS_A_PAGE, _DETAILS_A_PAGE, _RULES_AN_ENTRY = 6, 2, 2


def standings_page(words: Words, night: Night, user_id: int, page: int | None) -> Screen:
    """List everyone with the figures that break ties. The default page is the reader's own."""
    ranked = [] if night.stage is Stage.VOID else standings(night)
    placed = {each.entrant.person_id for each in ranked}
    entries = [(each.entrant, _standing(words, each)) for each in ranked]
    entries += [
        (each, f"- {person(words, each.name)}")
        for each in night.expected
        if each.person_id not in placed and night.stage is not Stage.VOID
    ]
    own = next((n for n, (each, _) in enumerate(entries) if each.user_id == user_id), 0)
    said = [line for _, line in entries]
    shown, turns = common.paged(words, night, Step.STANDINGS, said, _STANDINGS_A_PAGE, page, own)
    return screen(
        lines(
            f"### {common.name(words, night)}",
            None if night.trouble else common.state_of(words, night),
            *shown,
        ),
        turns,
        row(
            step_button(words, night, Step.DETAILS),
            step_button(words, night, Step.DOWNLOAD) if ranked else None,
            step_button(words, night, Step.LEAGUE) if night.league else None,
        ),
        accent=None,
    )


def details(words: Words, night: Night, page: int) -> Screen:
    """Say how the night is played and scored, and then each house rule that is unusual."""
    plan, organiser = night.plan, night.organiser
    limit = common.duration(words, planning.round_seconds(plan))
    by = words("night-organiser", mention=f"<@{organiser.user_id}>") if organiser else None
    conduct = lines(
        common.length_of(words, plan),
        by,
        common.pace_of(words, plan),
        words("night-round-time", duration=limit),
    )
    entries = [conduct, words("night-scoring", top=TOP_POINTS)]
    title, *differences = preset_and_differences(words, plan.rules, but=planning.FIXED_RULES)
    entries += [
        lines(None if start else title, *differences[start:][:_RULES_AN_ENTRY])
        for start in range(0, len(differences), _RULES_AN_ENTRY)
    ]
    shown, turns = common.paged(words, night, Step.DETAILS, entries, _DETAILS_A_PAGE, page)
    return screen(f"### {common.name(words, night)}", *shown, turns, accent=None)


def _standing(words: Words, standing: Standing) -> str:
    place = (standing.points and MEDALS.get(standing.place)) or f"`{standing.place}`"
    details = words(
        "night-details",
        rounds=" + ".join("–" if got is None else str(got) for got in standing.by_round),
        wins=standing.wins,
        opposition=format_decimal(float(standing.opposition), "0.#", words.language),
    )
    name = person(words, standing.entrant.name)
    return lines(f"{place} {name} · **{standing.points}**", small(details))


def whereabouts(words: Words, night: Night, entrant: Entrant, role: Role | None) -> Screen:
    """Tell a player where to go now or next. `role` is their role at a table in play, if any."""
    sitting = night.sitting_of(entrant)
    back = row(button(words("button-night-back"), step_id(night, Step.JOIN), Style.GREEN))
    if role is Role.SEATED and sitting and sitting.thread_id:
        there = link(words("button-go"), wording.address(night.server_id, sitting.thread_id))
        table = tables.label(words, night, sitting)
        return screen(words("night-you-play", table=table), row(there))
    if role is Role.LEFT and entrant.joined_in != len(night.rounds) < night.plan.rounds:
        return screen(words("night-you-left-table"), back)
    if entrant.presence is Presence.OUT and len(night.rounds) < night.plan.rounds:
        return screen(words("night-you-are-out"), back)
    if sitting and sitting.progress is Progress.WAITING:
        return screen(words("night-you-are-seated"))
    if night.stage is Stage.SIGN_UP:
        return screen(lines(words("night-you-come"), common.state_of(words, night)))
    if len(night.rounds) == night.plan.rounds:
        return screen(words("night-you-are-done"))
    return screen(words("night-you-are-next", round=len(night.rounds) + 1))


def confirm_leaving(words: Words, night: Night) -> Screen:
    sure = button(words("button-night-leave-now"), step_id(night, Step.LEAVE, CONFIRMED), Style.RED)
    return screen(words("night-leave-confirm"), row(sure))


def open_nights(words: Words, nights: Sequence[Night]) -> Screen:
    """List the nights that this person may run, with a button to set up another."""

    ways_in = [
        button(
            f"{number}. {words('button-night-organise')}"
            if nights[1:]
            else words("button-night-organise"),
            step_id(night, Step.ORGANISE),
        )
        for number, night in enumerate(nights, 1)
    ]
    entries = (f"{n}. {common.entry_of(words, night)}" for n, night in enumerate(nights, 1))
    new = button(
        words("button-night-new"), custom_id(0, NightAction.NIGHT_PLAN, "new"), Style.GREEN
    )
    return screen(
        lines(f"### {words('night-open-title')}", *entries), *rows([*ways_in, new], 3), accent=None
    )


def organise(words: Words, night: Night, note: str = "") -> Screen:
    heading = lines(f"### {common.name(words, night)}", common.state_of(words, night))
    if not night.stage.is_open:
        return screen(heading)
    number, current = len(night.rounds), night.round
    playing = sum(not each.is_over for each in night.sittings)
    removed = [
        option(wording.isolated(each.name) or words("someone"), each.person_id)
        for each in night.entrants
        if each.presence is Presence.REMOVED and each.account_hash
    ]
    onward = (
        words("button-night-next", round=number + 1)
        if number < night.plan.rounds
        else words("button-night-stop")
    )
    last_hand = button(words("button-night-last-hand"), step_id(night, Step.LAST_HAND, number))
    ending = words(
        f"button-night-{'end' if number else 'stop-league' if night.league else 'call-off'}"
    )
    edit = button(words("button-night-edit"), plan_id(night, "show"), Style.BLUE)
    skip = button(words("button-night-skip"), step_id(night, Step.SKIP, int(night.next_at or 0)))
    # Starting days early is rarely meant, so the button isn't the green one before the first round.
    is_next = number and not current
    return screen(
        lines(heading, words("night-counts", people=len(night.expected), tables=playing), note),
        None if number else row(edit, skip if night.league else None),
        row(
            button(
                onward, step_id(night, Step.NEXT, number), Style.GREEN if is_next else Style.GREY
            ),
            last_hand if current and not current.last_hand else None,
        ),
        member_menu(step_id(night, Step.REMOVE), words("night-remove"), 1),
        menu(step_id(night, Step.READMIT), removed[-MENU_OPTIONS:], words("night-readmit")),
        row(
            step_button(words, night, Step.RETRY, Style.GREEN)
            if night.trouble
            else button(words("button-refresh"), step_id(night, Step.RETRY)),
            button(ending, step_id(night, Step.END), Style.RED),
        ),
        accent=None,
    )


def confirm_skip(words: Words, night: Night, skipped: Night) -> Screen:
    asked = words("night-skip-confirm", when=wording.timestamp(skipped.next_at or 0, "F"))
    sure = step_id(night, Step.SKIP, int(night.next_at or 0), CONFIRMED)
    return _confirm(words, night, asked, "skip", sure)


def confirm_next(words: Words, night: Night) -> Screen:
    playing = sum(not each.is_over for each in night.sittings)
    sure = step_id(night, Step.NEXT, len(night.rounds), CONFIRMED)
    return _confirm(words, night, words("night-next-confirm", tables=playing), "stop", sure)


def confirm_end(words: Words, night: Night) -> Screen:
    if night.league and night.stage is Stage.SIGN_UP:
        sure = step_id(night, Step.END, CONFIRMED)
        return _confirm(words, night, words("league-stop-confirm"), "stop-league", sure)
    scored = any(each.points for each in final_standings(night))
    asked = words("night-end-confirm" if scored else "night-call-off-confirm")
    label = "end" if scored else "call-off"
    return _confirm(words, night, asked, label, step_id(night, Step.END, CONFIRMED))


def _confirm(words: Words, night: Night, asked: str, label: str, sure: str) -> Screen:
    back = button(words("button-back"), step_id(night, Step.ORGANISE))
    return screen(asked, row(back, button(words(f"button-night-{label}"), sure, Style.RED)))
