"""Runs rummy-bot in the pseudo-terminal that TERMINAL names. The launcher needs descriptor 0."""

import os
import sys

if __name__ == "__main__":
    from rummy_bot.cli import main

    # The first terminal that a session's leader opens becomes its /dev/tty.
    terminal = os.open(os.environ["TERMINAL"], os.O_RDWR)
    sys.stdin = os.fdopen(terminal)
    sys.stdout = sys.stderr = os.fdopen(os.dup(terminal), "w", buffering=1)
    main()
