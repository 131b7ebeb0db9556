"""Follows "Adding a language" of docs/architecture.md on a copy of the catalogues."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from rummy_bot import locales

FRENCH = {
    "language-name": "Français",
    "card-courts": "VDR",
    "card-suits": "pique, cœur, carreau, trèfle",
    "typed-suits": "p, c, k, t",
    "button-discard": "Défausser",
    "typed-pm": "du soir",
    "typed-zones": "Europe/Paris: Hexagone",
}
SCRIPT = """
import json, sys
import rummy_bot
rummy_bot.__path__.insert(0, sys.argv[1])

from cogs.tables.screens.vocabulary import time_words, vocabulary
from rummy_bot.locales import language_of, words_in
from rummy_bot.support.local_time import read_time, read_zone
from rummy_bot.tables.player.typed.reading import read_typed
from tests.positions import at, play

view = play(at("7C 7H KH", "2S"), "draw").view(0)
def card(language, text):
    return repr(read_typed(text, view, vocabulary(language)).moves[0].card)

french = language_of("fr")
print(json.dumps({
    "label": words_in(french)("button-discard"),
    "French": [card(french, text) for text in ("défausser 7c", "défausser R cœur", "discard 7C")],
    "English": [card("en", text) for text in ("throw 7c", "défausser 7c", "throw 7 cœur")],
    "time": str(*read_time("8h30 du soir", time_words(french))),
    "zones": [str(*read_zone(name, time_words(french), 0)) for name in ("Hexagone", "Londres")],
}))
"""


def test_a_new_language_is_spoken_and_read_and_changes_no_other(tmp_path):
    folder = shutil.copytree(Path(locales.__file__).parent, tmp_path / "locales")
    for file in shutil.copytree(folder / "en", folder / "fr").iterdir():
        text = file.read_text("utf-8")
        for key, french in FRENCH.items():
            text = re.sub(rf"(?m)^{key} =.*(\n .*)*", f"{key} = {french}", text)
        file.write_text(text, "utf-8")
    module = folder / "__init__.py"
    listed = re.sub(r"(?m)^(LANGUAGES = .*)\)", r'\1, "fr")', module.read_text("utf-8"))
    module.write_text(listed, "utf-8")

    root = Path(__file__).parents[2]
    answers = subprocess.check_output([sys.executable, "-c", SCRIPT, tmp_path], cwd=root)

    assert json.loads(answers) == {
        "label": "Défausser",
        "French": ["7H", "KH", "7C"],
        "English": ["7C", "7C", "7H"],
        "time": "20:30:00",
        "zones": ["Europe/Paris", "Europe/London"],
    }
