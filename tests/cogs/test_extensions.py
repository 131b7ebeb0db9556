"""A feature can be taken out of the bot, and its data is still exported, deleted and copied."""

import subprocess
import sys

from rummy_bot.storage.schema import all_tables


def test_every_table_is_known_to_a_process_that_has_loaded_no_feature():
    program = "from rummy_bot.storage.schema import *; print(*(t.name for t in all_tables()))"
    found = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"nights", "daily_tries", "reviews", "voice_channels"} < set(found)
    assert sorted(found) == sorted(table.name for table in all_tables())


def test_every_table_that_names_a_person_is_exported_and_deleted():
    unmarked = [t.name for t in all_tables() if "person_id" in t.c and "personal" not in t.info]
    # A seat outlives its person, without the name.
    assert unmarked == ["players"]
