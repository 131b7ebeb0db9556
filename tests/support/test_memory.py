import subprocess
import sys

import pytest

from rummy_bot.support.memory import USES_GLIBC

# This runs in a process of its own, because the setting can't be taken back.
GROWTH = """
import psutil
from rummy_bot.support.memory import keep_large_blocks_apart

keep_large_blocks_apart()
before = psutil.Process().memory_info().rss
large = [b"x" * size for size in [64_000] * 1000]
small = [b"x" * size for size in [10_000] * 200]
del large
print(psutil.Process().memory_info().rss - before)
"""


@pytest.mark.skipif(not USES_GLIBC, reason="Only glibc has the setting")
def test_large_blocks_freed_below_small_ones_go_back_to_the_system():
    grown = int(subprocess.check_output([sys.executable, "-c", GROWTH]))
    assert grown < 10_000_000
