"""A night's private pages: the whole standings, a player's way to their table, and its running."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from cogs.framework import wording
from cogs.framework.components import (
    MENU_OPTIONS,
    Part,
    Screen,
    Style,
    button,
    lines,
    link,
    member_menu,
    menu,
    option,
    row,
    screen,
    section,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import person
from cogs.nights.ids import NightAction
from cogs.nights.screens import common, tables
from cogs.nights.screens.common import Step, step_button, step_id
from cogs.stats.screens.leaderboard import MEDALS
from rummy_bot.locales import Words
from rummy_bot.model.status import Role
from rummy_bot.nights.model import Entrant, Night, Presence, Progress, Stage
from rummy_bot.nights.standings import TOP_POINTS, Standing, final_standings, standings

CONFIRMED = "now"
_PAGE = 15


def standings_page(words: Words, night: Night, user_id: int, page: int | None) -> Screen:
    """List everyone with the figures that break ties. The default page is the reader's own."""
    ranked = standings(night)
    placed = {each.entrant.person_id for each in ranked}
    entries = [(each.entrant, _standing(words, each)) for each in ranked]
    entries += [
        (each, f"- {person(words, each.name)}")
        for each in night.expected
        if each.person_id not in placed
    ]
    if page is None:
        page = (
            next((n for n, (each, _) in enumerate(entries) if each.user_id == user_id), 0) // _PAGE
        )
    last = max(0, len(entries) - 1) // _PAGE
    page = min(page, last)

    def turn(label: str, to: int) -> Part | None:
        turning = button(words(label), step_id(night, Step.STANDINGS, to))
        return turning if 0 <= to <= last else None

    return screen(
        lines(
            f"### {common.name(words, night)}",
            common.state_of(words, night),
            *(line for _, line in entries[page * _PAGE :][:_PAGE]),
        ),
        small(words("night-scoring", top=TOP_POINTS)),
        row(turn("button-night-higher", page - 1), turn("button-night-lower", page + 1)),
    )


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

    def entry(night: Night) -> Part:
        where = f"**{common.name(words, night)}** <#{night.channel_id}>"
        said = lines(where, common.state_of(words, night))
        return section(said, step_button(words, night, Step.ORGANISE))

    new = button(
        words("button-night-new"), custom_id(0, NightAction.NIGHT_PLAN, "new"), Style.GREEN
    )
    return screen(f"### {words('night-open-title')}", *map(entry, nights), row(new))


def organise(words: Words, night: Night, note: str = "") -> Screen:
    heading = lines(f"### {common.name(words, night)}", common.state_of(words, night))
    if not night.stage.is_open:
        return screen(heading)
    number, current = len(night.rounds), night.round
    playing = sum(not each.is_over for each in night.sittings)
    removed = [
        option(wording.isolated(each.name), each.user_id)
        for each in night.entrants
        if each.presence is Presence.REMOVED and each.user_id
    ]
    onward = (
        words("button-night-next", round=number + 1)
        if number < night.plan.rounds
        else words("button-night-finish")
    )
    last_hand = button(words("button-night-last-hand"), step_id(night, Step.LAST_HAND, number))
    ending = words("button-night-end" if number else "button-night-call-off")
    return screen(
        lines(heading, words("night-counts", people=len(night.expected), tables=playing), note),
        row(
            button(
                onward, step_id(night, Step.NEXT, number), Style.GREY if current else Style.GREEN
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
    )


def confirm_next(words: Words, night: Night) -> Screen:
    playing = sum(not each.is_over for each in night.sittings)
    sure = step_id(night, Step.NEXT, len(night.rounds), CONFIRMED)
    return _confirm(words, night, words("night-next-confirm", tables=playing), "stop", sure)


def confirm_end(words: Words, night: Night) -> Screen:
    scored = any(each.points for each in final_standings(night))
    asked = words("night-end-confirm" if scored else "night-call-off-confirm")
    label = "end" if scored else "call-off"
    return _confirm(words, night, asked, label, step_id(night, Step.END, CONFIRMED))


def _confirm(words: Words, night: Night, asked: str, label: str, sure: str) -> Screen:
    back = button(words("button-back"), step_id(night, Step.ORGANISE))
    return screen(asked, row(back, button(words(f"button-night-{label}"), sure, Style.RED)))
