"""Every tap and form comes through here, so that buttons outlive the process that posted them."""

from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from cogs.actions import history, joining, lobby, playing, settings, starting
from cogs.actions.panel import panel_tapped
from cogs.actions.panel_buttons import HANDLERS
from cogs.context import Interaction, Visit, receive
from cogs.transport.custom_ids import Do, Garbled, Tap

Route = Callable[[Visit, Tap], Awaitable[None]]

# These choose their own first response.
_DIRECT: dict[Do, Route] = {**dict.fromkeys(HANDLERS, panel_tapped), Do.TROPHY: lobby.trophy}

_ACKNOWLEDGED: dict[Do, Route] = {
    Do.HAND: playing.hand_tapped,
    Do.NEXT: playing.next_hand,
    Do.RULES: playing.rules_tapped,
    Do.REMATCH: starting.rematch,
    Do.LEARN: starting.learn_tapped,
    Do.SOLO: starting.solo_tapped,
    Do.JOIN: joining.join_tapped,
    Do.LEAVE: joining.leave_tapped,
    Do.END: joining.end_tapped,
    Do.LET_IN: joining.request_answered,
    Do.TURN_AWAY: joining.request_answered,
    Do.INVITE: joining.members_picked,
    Do.VOICE: joining.voice_tapped,
    Do.START: lobby.start,
    Do.SETUP: lobby.show_setup,
    Do.OPTION: lobby.option_chosen,
    Do.RULE: lobby.rule_chosen,
    Do.STATS: history.stats_tapped,
    Do.LEADERS: history.leaderboard_tapped,
    Do.HISTORY: history.history_tapped,
    Do.RECORD: history.record,
    Do.SETTING: settings.setting_chosen,
    Do.DATA: settings.data_tapped,
    Do.ADMIN: settings.admin_chosen,
    Do.ADMIN_RULE: settings.admin_rule_chosen,
}
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _TAPS:
            await receive(interaction, _route)


async def _route(visit: Visit) -> None:
    if (tap := visit.tap) is None:
        raise Garbled
    if tap.action in _DIRECT:
        return await _DIRECT[tap.action](visit, tap)
    await visit.begin()
    await _ACKNOWLEDGED[tap.action](visit, tap)
