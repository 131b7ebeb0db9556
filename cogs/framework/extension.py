"""The cog that each extension subclasses. What it registers is taken away when it is unloaded."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import Any

from discord.ext import commands

from cogs.framework.context import App, Route
from cogs.framework.router import deferring
from cogs.framework.slash import Handler, slash_command
from cogs.framework.slots import Given, Made, Slot


class Extension(commands.Cog):
    def __init__(self, app: App) -> None:
        self.app = app
        self._undo = ExitStack()

    def add_subcommands(self, *handlers: Handler) -> None:
        """Make each function a subcommand of `/rummy` with the same name."""
        for handler in handlers:
            self.app.rummy.add_command(slash_command(handler))
            self._undo.callback(self.app.rummy.remove_command, handler.__name__)

    def add_routes(self, routes: Mapping[Any, Route], *, defer: bool = True) -> None:
        """Register the handlers of buttons.

        Turn `defer` off for one that opens a form or defers by itself.
        """
        for action, route in routes.items():
            if action in self.app.routes:
                raise ValueError(f"Two extensions handle the action {action}")
            self.app.routes[action] = deferring(route) if defer else route
            self._undo.callback(self.app.routes.pop, action)

    def provide(self, part: Made) -> Made:
        """Let handlers reach this object by its class, with `ctx.part`."""
        self.app.parts[type(part)] = part
        self._undo.callback(self.app.parts.pop, type(part))
        return part

    def fill(self, slot: Slot[Given, Made], filler: Callable[Given, Made]) -> None:
        slot.fillers.append(filler)
        self._undo.callback(slot.fillers.remove, filler)

    async def stop(self, seconds: float) -> None:
        """Finish the work in hand, giving each part this long. Discord is still connected."""

    async def cog_unload(self) -> None:
        self._undo.close()
