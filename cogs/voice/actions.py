"""`/rummy voice` and the Voice button."""

from cogs.framework import wording
from cogs.framework.components import Part, Screen, link, row, screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.framework.errors import DiscordCode
from cogs.tables.actions.finding import table_meant
from cogs.tables.actions.panel import table_here
from cogs.tables.screens.buttons import action_button
from cogs.voice.channels import Voice
from cogs.voice.ids import VoiceAction
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.checks import require_open, require_seated
from rummy_bot.tables.player.table_view import TableView


async def voice(ctx: Context) -> None:
    await _lead_to_voice(ctx, await table_meant(ctx))


async def _lead_to_voice(ctx: Context, table: Table) -> None:
    if (guild := ctx.interaction.guild) is None:
        raise Refusal(DiscordCode.SERVER_ONLY)
    if table.options.unlisted:
        raise Refusal(DiscordCode.NO_GAME_HERE)
    require_open(table)
    require_seated(table, ctx.user_id)
    channel_id, is_new = await ctx.part(Voice).channel_for(table, guild)

    def linking(words: Words) -> Screen:
        way = link(words("button-join-voice"), wording.address(guild.id, channel_id))
        return screen(words("voice-link", channel=f"<#{channel_id}>"), row(way))

    await ctx.reply.tell(linking(ctx.words))
    if is_new and table.channel_id == ctx.channel_id:
        await ctx.reply.announce(linking(await ctx.app.courier.words(table)))


async def voice_tapped(ctx: Context, tap: Tap) -> None:
    await _lead_to_voice(ctx, await table_here(ctx, tap.table_id))


def voice_button(words: Words, table: TableView) -> Part | None:
    if not table.server_id or table.options.unlisted:
        return None
    return action_button(words, table, VoiceAction.VOICE)
