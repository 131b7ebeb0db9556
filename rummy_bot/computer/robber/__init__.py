"""Robber Rummy's computers, its Suggest, and the search for a table that takes some cards."""

from rummy_bot.computer.robber.levels import choose
from rummy_bot.computer.robber.rearranging import Rearrangement, rearrange
from rummy_bot.computer.robber.suggest import advise

__all__ = ["Rearrangement", "advise", "choose", "rearrange"]
