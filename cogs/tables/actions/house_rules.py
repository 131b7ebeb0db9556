"""Answering the menus and forms that choose a game's rules, on whichever page they stand."""

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, custom_id, read_choice
from cogs.tables.screens import house_rules, lengths
from cogs.tables.screens.house_rules import FORMS, PRESET, SERVERS
from rummy_bot.engine.rules import Rules
from rummy_bot.tables.changes.lengths import as_long_as, lengths_of, with_length
from rummy_bot.tables.services.choices import server_rules


async def answer(ctx: Context, tap: Tap, what: str, rules: Rules, seats: int) -> Rules | None:
    """Return the rules that were chosen, or None if the tap only opened a form.

    `what` is the text that the page's `id_of` was given, and `seats` the most that a table may
    have. The route must be registered with `defer=False`, because a form is a first response.
    """
    name, _, mode = what.partition(" ")
    if name in FORMS and mode != rules.mode:
        # The game was changed after this button or form was shown.
        await ctx.begin()
        return rules
    if name in FORMS and not ctx.submitted:
        form_id = custom_id(tap.table_id, tap.action, tap.argument)
        await ctx.reply.open_form(house_rules.rules_form(ctx.words, rules, seats, name, form_id))
        return None
    await ctx.begin()
    if name in FORMS:
        return house_rules.with_form(rules, seats, name, ctx.form, ctx.ticked)
    if name == lengths.LENGTH:
        return with_length(rules, read_choice(ctx.value, lengths_of(rules)))
    if name != PRESET:
        raise BadCustomId
    if ctx.value == SERVERS:
        return server_rules(await ctx.server(), rules.mode)
    presets = house_rules.presets_of(rules.mode)
    return as_long_as(rules, presets[read_choice(ctx.value, presets)])
