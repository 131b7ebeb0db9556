"""Every tap and form comes through here, so that buttons outlive the process that posted them."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import wraps
from typing import Concatenate, ParamSpec

import discord

from cogs.framework.context import App, Context, Route, dispatch
from cogs.framework.custom_ids import BadCustomId, Tap
from cogs.framework.slots import AROUND_TAP

UNKNOWN = "?"
"""The route registered under this name answers every action that has no route of its own."""

Given = ParamSpec("Given")

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def deferring(route: Route) -> Route:
    """Wrap a route so that a late answer is deferred. A deferred tap can't open a form."""

    async def begun(ctx: Context, tap: Tap) -> None:
        await ctx.begin()
        await route(ctx, tap)

    return begun


def once(
    make: Callable[Concatenate[Context, Given], Awaitable[None]],
) -> Callable[Concatenate[Context, Given], Awaitable[None]]:
    """Wrap a handler that makes something, such as a table, so that a double tap makes one.

    While it runs for a tap on a private page, further taps on that page that would make something
    are only acknowledged. The first tap's answer then serves for all.
    """

    @wraps(make)
    async def guarded(ctx: Context, /, *args: Given.args, **kwargs: Given.kwargs) -> None:
        if (message_id := ctx.reply.message_id) is None:
            return await make(ctx, *args, **kwargs)
        if (page := (ctx.user_id, message_id)) in (busy := ctx.app.busy_pages):
            return await ctx.reply.defer()
        busy.add(page)
        try:
            await make(ctx, *args, **kwargs)
        finally:
            busy.remove(page)

    return guarded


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
