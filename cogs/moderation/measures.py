"""Asking before a measure, and taking it. Both steps check it, because minutes may lie between."""

from dataclasses import replace
from typing import NamedTuple

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap
from cogs.framework.router import once
from cogs.moderation import lookup, screens
from cogs.moderation.ids import Proposal
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.status import Role, Status
from rummy_bot.moderation import changes
from rummy_bot.moderation.model import Kind, Measure, ModerationCode, Party, Reason
from rummy_bot.moderation.service import Moderation
from rummy_bot.nights.model import Stage
from rummy_bot.support.clock import DAY
from rummy_bot.tables.changes.play import live_deal


class _Draft(NamedTuple):
    measure: Measure
    what: str = ""  # This names the person, match or night.
    keeps_result: bool = False


async def ask(ctx: Context, tap: Tap) -> None:
    proposal = Proposal.read(ctx.value if ctx.values else tap.argument)
    _, what, keeps_result = await _drafted(ctx, proposal)
    await ctx.reply.show(screens.question(ctx.words, proposal, what, keeps_result=keeps_result))


@once
async def take(ctx: Context, tap: Tap) -> None:
    if not (proposal := Proposal.read(tap.argument)).is_complete:
        raise BadCustomId
    measure, what, _ = await _drafted(ctx, proposal)
    moderator = await _party(ctx, ctx.user_id, ctx.interaction.user.display_name)
    measure = replace(measure, moderator=moderator)
    is_about_bar = measure.kind in (Kind.BAR, Kind.LIFT)
    # Lifting a bar stores nothing new about someone who has deleted their data.
    is_known = is_about_bar and (await ctx.services.profiles.person(proposal.user_id)).id
    if is_known or measure.kind is Kind.BAR:
        measure = replace(measure, subject=await _party(ctx, proposal.user_id, what))
    await ctx.part(Moderation).take(measure, proposal.user_id if is_about_bar else None)
    if is_about_bar:
        measure = replace(measure, subject=Party(0, proposal.user_id, what))
    await ctx.reply.show(screens.done(ctx.words, measure, is_moderator=lookup.is_moderator(ctx)))


async def _party(ctx: Context, user_id: int, name: str) -> Party:
    person = await ctx.services.profiles.enrolled(user_id)
    assert person.id is not None
    return Party(person.id, user_id, name)


async def _drafted(ctx: Context, proposal: Proposal) -> _Draft:
    """Prepare the measure that a proposal describes.

    Raises `Refusal` unless this person may take it, and it can be taken now.
    """
    kind, reason = proposal.kind, proposal.reason or Reason.OTHER
    if kind is not Kind.LOBBY:
        lookup.require_moderator(ctx)
    measure = Measure(kind, ctx.server_id, ctx.channel_id, ctx.words.language, None, reason)
    match kind:
        case Kind.SEAT | Kind.LOBBY:
            return await _removal(ctx, proposal, measure)
        case Kind.BAR:
            return await _bar(ctx, proposal, measure)
        case Kind.LIFT:
            if proposal.user_id not in ctx.part(Moderation).barred(ctx.server_id):
                raise Refusal(ModerationCode.NOT_BARRED)
            return _Draft(measure, await lookup.name_of(ctx, proposal.user_id))
        case Kind.MATCH:
            return await _voided_match(ctx, proposal, measure)
        case Kind.NIGHT:
            return await _voided_night(ctx, proposal, measure)
        case Kind.RATINGS:
            if not await ctx.part(Moderation).stored.has_ratings(ctx.server_id):
                raise Refusal(ModerationCode.NO_RATINGS)
            return _Draft(measure)


async def _removal(ctx: Context, proposal: Proposal, measure: Measure) -> _Draft:
    if proposal.kind is Kind.LOBBY:
        table = await lookup.own_lobby(ctx, proposal.target_id)
    else:
        live_deal(table := await lookup.table_on_server(ctx, proposal.target_id))
    player = table.player(proposal.user_id)
    if not player or player.role not in (Role.SEATED, Role.INVITED):
        raise Refusal(ModerationCode.NOT_AT_TABLE)
    if proposal.user_id == ctx.user_id:
        raise BadCustomId
    subject = Party(player.person_id, proposal.user_id, player.name)
    measure = replace(measure, subject=subject, channel_id=table.channel_id, table_ids=(table.id,))
    keeps_result = table.status is Status.PLAYING and changes.keeps_result(table, player)
    return _Draft(measure, player.name, keeps_result)


async def _bar(ctx: Context, proposal: Proposal, measure: Measure) -> _Draft:
    if proposal.user_id in (ctx.user_id, 0):
        raise Refusal(ModerationCode.CANNOT_BAR)
    seats = await ctx.part(Moderation).seats_of(ctx.server_id, proposal.user_id)
    until = ctx.services.clock.now() + proposal.days * DAY if proposal.days else None
    measure = replace(measure, until=until, table_ids=tuple(table.id for table in seats))
    return _Draft(measure, await lookup.name_of(ctx, proposal.user_id))


async def _voided_match(ctx: Context, proposal: Proposal, measure: Measure) -> _Draft:
    table = await lookup.table_on_server(ctx, proposal.target_id)
    if not table.counted or not table.hand_number or table.status is Status.DAMAGED:
        raise Refusal(ModerationCode.NOTHING_TO_VOID)
    measure = replace(
        measure, channel_id=table.channel_id, table_ids=(table.id,), played_at=table.active_at
    )
    return _Draft(measure, lookup.match_label(ctx, table))


async def _voided_night(ctx: Context, proposal: Proposal, measure: Measure) -> _Draft:
    nights = ctx.part(Moderation).nights
    night = await nights.find(proposal.target_id) if nights else None
    if not night or night.server_id != ctx.server_id or not lookup.may_see(ctx, night.channel_id):
        raise BadCustomId
    if not night.rounds or night.stage is Stage.VOID:
        raise Refusal(ModerationCode.NOTHING_TO_VOID)
    measure = replace(
        measure,
        night_id=night.id,
        channel_id=night.channel_id,
        played_at=night.seen_at,
        table_ids=tuple(each.table_id for each in night.sittings if not each.is_over),
    )
    return _Draft(measure, night.plan.name or ctx.words("mod-night"))
