"""What Rommé and Basic Rummy show."""

from cogs.tables.screens.modes.common import ModeScreens

SCREENS = ModeScreens()
