"""Every tap and form comes through here, so that buttons outlive the process that posted them."""

from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from cogs.daily import actions as daily
from cogs.framework.context import App, Context, dispatch
from cogs.framework.custom_ids import Action, BadCustomId, Tap
from cogs.nights import actions as nights
from cogs.nights import planning as night_setup
from cogs.review import actions as review
from cogs.settings import admin as settings
from cogs.stats import history, leaderboard
from cogs.tables.actions import inviting, joining, lobby, match, play_page, playing, rules, starting
from cogs.tables.actions.panel import panel_tapped
from cogs.tables.actions.panel_buttons import HANDLERS
from cogs.tables.actions.panel_result import result_tapped

Route = Callable[[Context, Tap], Awaitable[None]]

# These choose their own first response.
_DIRECT: dict[Action, Route] = {
    **dict.fromkeys(HANDLERS, panel_tapped),
    Action.TROPHY: lobby.trophy,
    Action.NIGHT_FORM: night_setup.form,
    Action.REVIEW: review.review_tapped,
}

_ACKNOWLEDGED: dict[Action, Route] = {
    Action.HAND: playing.hand_tapped,
    Action.RESULT: result_tapped,
    Action.NEXT: playing.next_hand,
    Action.RULES: rules.rules_tapped,
    Action.RULES_PAGE: rules.page_tapped,
    Action.DETAILS: playing.details_tapped,
    Action.REMATCH: starting.rematch,
    Action.LEARN: starting.learn_tapped,
    Action.SOLO: starting.solo_tapped,
    Action.JOIN: joining.join_tapped,
    Action.LEAVE: match.leave_tapped,
    Action.END: match.end_tapped,
    Action.MATCH: match.show_page,
    Action.LAST_HAND: match.last_hand,
    Action.VOTE: match.vote,
    Action.PAUSE: match.pause,
    Action.RESUME: match.resume,
    Action.TIMER: match.timer_chosen,
    Action.HAND_OVER: match.hand_over,
    Action.PLAY_PAGE: play_page.tapped,
    Action.LET_IN: joining.request_answered,
    Action.TURN_AWAY: joining.request_answered,
    Action.INVITE: inviting.members_picked,
    Action.VOICE: joining.voice_tapped,
    Action.START: lobby.start,
    Action.SETUP: lobby.show_setup,
    Action.OPTION: lobby.option_chosen,
    Action.RULE: lobby.rule_chosen,
    Action.STATS: history.stats_tapped,
    Action.LEADERS: leaderboard.mode_tapped,
    Action.SEASON: leaderboard.season_tapped,
    Action.NIGHT: nights.night_tapped,
    Action.STANDINGS: nights.standings_tapped,
    Action.NIGHT_PLAN: night_setup.plan_chosen,
    Action.HISTORY: history.history_tapped,
    Action.RECORD: history.record,
    Action.REVIEW_PAGE: review.page_tapped,
    Action.DAILY: daily.daily_tapped,
    Action.DAILY_PLAY: daily.play_tapped,
    Action.DAILY_SHARE: daily.share_tapped,
    Action.DAILY_RECORD: daily.record_tapped,
    Action.DAILY_ADMIN: daily.admin_tapped,
    Action.SETTING: settings.setting_chosen,
    Action.DATA: settings.data_tapped,
    Action.ADMIN: settings.admin_chosen,
    Action.ADMIN_RULE: settings.admin_rule_chosen,
}
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _TAPS:
            await dispatch(self._app, interaction, _route)


async def _route(ctx: Context) -> None:
    if (tap := ctx.tap) is None:
        raise BadCustomId
    if tap.action in _DIRECT:
        return await _DIRECT[tap.action](ctx, tap)
    await ctx.begin()
    await _ACKNOWLEDGED[tap.action](ctx, tap)
