"""The test that green never lies, over many more deals than the test suite has time for.

Run `uv run python -m benchmarks.panel.green [DEALS]`. It stops at the first green tap that is
refused or that leads where only Undo helps.
"""

import sys

from rummy_bot.engine.rules import Mode
from tests.cogs.tables.panel.test_green import greens_tried, suggestions_followed

DEALS = 30  # of each mode, each with house rules and seats of its own

if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else DEALS)
    for mode in Mode:
        tried = sum(greens_tried(mode, seed) for seed in seeds)
        followed = sum(len(suggestions_followed(mode, seed, turns=40)) for seed in seeds)
        print(f"{mode:8}{tried:6} green taps, {followed:5} suggested moves, all sound", flush=True)
