"""The game itself: the lobby, the board, the panel and the results."""
