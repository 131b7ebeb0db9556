"""What each mode shows: its buttons, prompts, figures and rules text."""

from cogs.tables.screens.modes.common import ModeScreens
from rummy_bot.engine.rules import Mode, mode_module


def screens_of(mode: Mode) -> ModeScreens:
    screens: ModeScreens = mode_module(__name__, mode).SCREENS
    return screens
