"""The panel: a player's private hand, with its buttons."""
