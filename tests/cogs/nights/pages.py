"""Every page of a night, with a full field and a name of the usual length."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache

from cogs.framework.wording import explain
from cogs.nights.screens import dates, league, notices, setup, tables
from cogs.nights.screens import pages as private
from cogs.nights.screens.board import board
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.nights import course, entries, leagues, planning
from rummy_bot.nights.model import League, NightCode, Notice, PastNight, Stage, Trouble
from tests.cogs.page_limits import Page
from tests.nights.nights import guest, in_next_round, played, renamed, signed_up, when

LEAGUE = League(1, "America/Los_Angeles", datetime.fromisoformat("2027-09-01T20:30"), 2, 12, 2, 11)


@cache
def stages(people):
    night = signed_up(people, mode=Mode.ROMME, name="Wednesday league")
    switches = [name for name, value in night.plan.rules.spelt_out().items() if value is False]
    rules = night.plan.rules.changed(dict.fromkeys(switches[:6], True))
    night = replace(night, league=LEAGUE, plan=replace(night.plan, rules=rules))
    night = entries.remove(renamed(night, ["Annabelle"] * people), when(), people)
    playing = entries.join(in_next_round(night), when(), guest(200))
    paused = played(playing)
    return {
        "sign-up": night,
        "in play": playing,
        "trouble": course.hindered(playing, when(), Trouble.PERMISSION),
        "break": paused,
        "podium": course.end(paused, when()),
        "stopped": course.call_off(night, when()),
    }


def pages(words):
    for page in _pages(words):
        yield page._replace(name=f"night, {page.name}")


def _pages(words):
    for people in (13, 60):
        for stage, night in stages(people).items():
            yield Page(f"{stage} of {people}", board(words, night))
    for stage, night in stages(60).items():
        yield Page(f"organise, {stage}", private.organise(words, night))
        yield Page(f"standings, {stage}", private.standings_page(words, night, 1, 1), is_list=True)
        yield Page(f"end, {stage}", private.confirm_end(words, night))
    night, playing, _, paused, finished, _ = stages(60).values()
    draft = replace(night, stage=Stage.DRAFT)
    refused = explain(words, Refusal(NightCode.UNKNOWN_TIME, typed="half past eight"))
    yield Page("plan", setup.plan_page(words, replace(draft, league=None)))
    yield Page("plan of a league", setup.plan_page(words, draft))
    yield Page("plan, refused", setup.plan_page(words, draft, refused))
    yield Page("rules", setup.rules_page(words, draft, draft.plan.rules))
    yield Page("announced", private.organise(words, night, setup.announced(words, night)))
    yield Page("which time", dates.which_time(words, draft, [timedelta(hours=h) for h in (7, 19)]))
    yield Page("which zone", dates.which_zone(words, draft, ["Asia/Kolkata", "Europe/Dublin"], 0))
    yield Page("skip", private.confirm_skip(words, night, night))
    yield Page("next round", private.confirm_next(words, playing))
    yield Page("leave", private.confirm_leaving(words, playing))
    yield Page("points", tables.report(words, paused, 1, paused.sittings[0]))
    open_nights = [replace(night, id=n) for n in range(planning.MOST_OPEN)]
    yield Page("open ones", private.open_nights(words, open_nights))
    for number in range(3):
        yield Page(f"details {number}", private.details(words, night, number), is_list=True)
    season = leagues.season_of([finished] * LEAGUE.length, is_past=True)
    yield Page("league table", league.table_page(words, season, 1, 1), is_list=True)
    yield Page("champion", league.champion(words, season))
    past = [PastNight(n, 1, night.plan.name, 0, 1, n // 4 + 1) for n in range(99)]
    yield Page("past ones", league.past_page(words, past, open_nights, 1))
    for notice in Notice:
        (ping,) = notices.messages(words, stages(3)["sign-up"].with_notice(notice), 0)
        yield Page(f"notice, {notice}", ping)
