"""The installed `rummy-bot` as a process of its own, on the loopback stand-in."""
