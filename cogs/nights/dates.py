"""The forms for a night's start and a league's schedule, and the questions that may follow them."""

import asyncio
from datetime import date, datetime, time, timedelta

from cachetools import TTLCache

from cogs.framework.components import Screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice
from cogs.framework.wording import explain
from cogs.nights.planning import night_to_edit
from cogs.nights.screens import dates as screens
from cogs.nights.screens.setup import plan_page
from cogs.tables.screens.vocabulary import time_words
from rummy_bot.engine.refusal import Refusal
from rummy_bot.nights import planning
from rummy_bot.nights.model import Night, NightCode
from rummy_bot.nights.service import NightService
from rummy_bot.support import local_time
from rummy_bot.support.clock import HOUR

Fields = dict[str, str]


class UnsettledDates(TTLCache[tuple[int, int], Fields]):
    """What each person typed for each night, while it is refused or a question is open."""

    def __init__(self) -> None:
        super().__init__(maxsize=1000, ttl=HOUR)


async def form(ctx: Context, tap: Tap) -> None:
    is_league = read_choice(tap.argument, ("date", "league")) == "league"
    if ctx.submitted:
        await ctx.begin()
        return await _settle(ctx, await night_to_edit(ctx, tap), {"zone": ""} | ctx.form)
    night, now = await night_to_edit(ctx, tap), ctx.services.clock.now()
    zone = await _known_zone(ctx, night)
    fields = _stored_fields(night, zone, is_league=is_league)
    fields |= ctx.part(UnsettledDates).get((ctx.user_id, night.id), {})
    shown = screens.date_form(ctx.words, night, fields, now, zone, is_league=is_league)
    await ctx.reply.open_form(shown)


async def answered(ctx: Context, tap: Tap) -> None:
    """Take the answer to a question about the time or the zone."""
    night = await night_to_edit(ctx, tap)
    if (fields := ctx.part(UnsettledDates).get((ctx.user_id, night.id))) is None:
        return await ctx.reply.show(plan_page(ctx.words, night, ctx.words("night-date-again")))
    field, _, chosen = tap.argument.partition(" ")
    _, beside_time = local_time.split_zone(fields["time"], time_words(ctx.words.language))
    if field == "time":
        return await _settle(ctx, night, fields | {"time": f"{chosen} {beside_time}".strip()})
    only_time = " ".join(fields["time"].split()).removesuffix(beside_time).strip()
    await _settle(ctx, night, fields | {"time": only_time, "zone": ctx.value})


async def _known_zone(ctx: Context, night: Night) -> str | None:
    """The plan's time zone. Release 1.1.0 stored it as the organiser typed it."""
    if night.league:
        return night.league.zone
    return next(iter(await _zones(ctx, night.plan.zone)), None)


def _stored_fields(night: Night, zone: str | None, *, is_league: bool) -> Fields:
    fields, start = {"zone": zone or ""}, None
    if league := night.league:
        fields |= {"weeks": str(league.weeks), "length": str(league.length)}
    if league and is_league:
        start = league.slot
    elif night.plan.starts_at and zone:
        start = datetime.fromtimestamp(night.plan.starts_at, local_time.zone_of(zone))
    return fields | {"day": f"{start:%Y-%m-%d}", "time": f"{start:%H:%M}"} if start else fields


async def _settle(ctx: Context, night: Night, fields: Fields) -> None:
    unsettled, key = ctx.part(UnsettledDates), (ctx.user_id, night.id)
    unsettled[key] = fields = {"time": ""} | fields
    try:
        times, zones = await _meanings(ctx, fields)
        if len(times) > 1:
            shown: Screen = screens.which_time(ctx.words, night, times)
        elif len(zones) > 1:
            shown = screens.which_zone(ctx.words, night, zones, ctx.services.clock.now())
        else:
            shown = plan_page(ctx.words, await _scheduled(ctx, night, fields, times[0], zones[0]))
            unsettled.pop(key, None)
    except Refusal as refusal:
        shown = plan_page(ctx.words, night, explain(ctx.words, refusal))
    await ctx.reply.show(shown)


async def _meanings(ctx: Context, fields: Fields) -> tuple[list[timedelta], list[str]]:
    languages = time_words(ctx.words.language)
    typed, beside_time = await asyncio.to_thread(local_time.split_zone, fields["time"], languages)
    times = local_time.read_time(typed, languages)
    beside, in_field = await _zones(ctx, beside_time), await _zones(ctx, fields["zone"])
    if not times or (beside_time and not beside):
        raise Refusal(NightCode.UNKNOWN_TIME, typed=fields["time"])
    if fields["zone"].strip() and not in_field:
        raise Refusal(NightCode.UNKNOWN_ZONE, typed=fields["zone"])
    if not (zones := local_time.agreeing_zones(beside, in_field, ctx.services.clock.now())):
        raise Refusal(NightCode.ZONE_NEEDED)
    return times, zones


async def _zones(ctx: Context, typed: str) -> list[str]:
    languages, now = time_words(ctx.words.language), ctx.services.clock.now()
    return await asyncio.to_thread(local_time.read_zone, typed, languages, now) if typed else []


async def _scheduled(ctx: Context, night: Night, fields: Fields, at: timedelta, zone: str) -> Night:
    try:
        local = datetime.combine(date.fromisoformat(fields.get("day", "")), time()) + at
    except (ValueError, OverflowError):
        raise BadCustomId from None
    nights = ctx.part(NightService)
    if "weeks" not in fields:
        return await nights.change(night.id, planning.move, local, zone)
    weeks = read_choice(fields["weeks"], (0, *planning.WEEKS_APART))
    length = read_choice(fields.get("length", ""), planning.SEASON_LENGTHS)
    return await nights.change(night.id, planning.repeat, local, zone, weeks, length)
