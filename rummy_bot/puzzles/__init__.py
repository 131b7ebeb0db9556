"""Puzzles: one turn with a goal, from a game between computers or from the player's own."""
