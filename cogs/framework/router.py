"""Every tap and form comes through here, so that buttons outlive the process that posted them."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

import discord
from discord.ext import commands

from cogs.framework.context import App, Context, Route, dispatch
from cogs.framework.custom_ids import BadCustomId, Tap

UNKNOWN = "?"
"""The route registered under this name answers every action that has no route of its own."""

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def deferring(route: Route) -> Route:
    """Wrap a route so that a late answer is deferred. A deferred tap can't open a form."""

    async def begun(ctx: Context, tap: Tap) -> None:
        await ctx.begin()
        await route(ctx, tap)

    return begun


class Router(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app
        # The tables replace this, to keep pushes away from a message until its tap is answered.
        self.around_tap: Callable[[Context, Tap], AbstractContextManager[object]] = (
            lambda _ctx, _tap: nullcontext()
        )

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _TAPS:
            await dispatch(self._app, interaction, self._route)

    async def _route(self, ctx: Context) -> None:
        if (tap := ctx.tap) is None:
            raise BadCustomId
        routes = self._app.routes
        with self.around_tap(ctx, tap):
            await (routes.get(tap.action) or routes[UNKNOWN])(ctx, tap)
