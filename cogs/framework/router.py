"""Every tap and form comes through here, so that buttons outlive the process that posted them."""

from contextlib import ExitStack

import discord

from cogs.framework.context import App, Context, Route, dispatch
from cogs.framework.custom_ids import BadCustomId, Tap
from cogs.framework.slots import AROUND_TAP

UNKNOWN = "?"
"""The route registered under this name answers every action that has no route of its own."""

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def deferring(route: Route) -> Route:
    """Wrap a route so that a late answer is deferred. A deferred tap can't open a form."""

    async def begun(ctx: Context, tap: Tap) -> None:
        await ctx.begin()
        await route(ctx, tap)

    return begun


async def route_tap(app: App, interaction: discord.Interaction) -> None:
    if interaction.type in _TAPS:
        await dispatch(app, interaction, _route)


async def _route(ctx: Context) -> None:
    if (tap := ctx.tap) is None:
        raise BadCustomId
    with ExitStack() as stack:
        for each in AROUND_TAP(ctx, tap):
            stack.enter_context(each)
        await (ctx.app.routes.get(tap.action) or ctx.app.routes[UNKNOWN])(ctx, tap)
