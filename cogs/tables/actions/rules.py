"""Reading the rules: those of the table here, or those that a new table of this game would have."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice, read_number
from cogs.tables.actions.panel import table_here
from cogs.tables.screens.rules import APART, Chapter, rules_page
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.tables.services.choices import Wishes, new_options


async def rules(ctx: Context, mode: Mode | None = None) -> None:
    played, table_id = await _meant(ctx, mode)
    await ctx.reply.tell(rules_page(ctx.words, ctx.look, played, table_id, Chapter.GAME))


async def rules_tapped(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    await ctx.reply.tell(rules_page(ctx.words, ctx.look, table.rules, table.id, Chapter.GAME))


async def page_tapped(ctx: Context, tap: Tap) -> None:
    chapter, _, rest = tap.argument.partition(" ")
    mode, _, flag = rest.partition(" ")
    if tap.table_id:
        played, table_id = (await table_here(ctx, tap.table_id)).rules, tap.table_id
    else:
        played, table_id = await _meant(ctx, read_choice(mode, Mode))
    number = 0 if flag in ("", APART) else read_number(flag)
    page = rules_page(ctx.words, ctx.look, played, table_id, read_choice(chapter, Chapter), number)
    await (ctx.reply.tell if flag == APART else ctx.reply.show)(page)


async def _meant(ctx: Context, mode: Mode | None) -> tuple[Rules, int]:
    table = await ctx.services.directory.latest_in(ctx.channel_id)
    if table and mode in (None, table.rules.mode):
        return table.rules, table.id
    return new_options(ctx.person, await ctx.server(), Wishes(mode), solo=False).rules, 0
