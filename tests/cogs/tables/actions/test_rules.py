import pytest

from cogs.tables.screens.rules import Chapter, rules_page
from renderers.scenes import Look
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import LANGUAGES, words_in
from tests.cogs.people import walk


def text_of(rules, chapter, language="en"):
    words = words_in(language)
    page = rules_page(words, Look(words.courts), rules, 0, chapter)
    return "\n".join(part.get("content", "") for part in walk(page.parts))


async def test_the_pages_turn_in_place_and_keep_to_this_tables_rules(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, rules=["Open with 30 points"])
    first = await bob.slash("rules")
    assert "Standard rules, except:\n- You open with 30 points." in first.text
    await bob.tap("Turn", first)
    assert (bob.panel.id, "30 points in one turn" in bob.panel.text) == (first.id, True)
    await bob.tap("Tips", await bob.slash("rules", mode="rum500"))
    assert "Dig early" in bob.panel.text


async def test_a_page_opened_from_the_panel_leaves_the_panel_alone(room):
    ann = await room.solo_at("KS 4H", "3S 9D", pile="2C")
    await ann.tap("More")
    panel = await ann.tap("Rules")
    scoring = await ann.tap("Scoring", panel)
    assert "Lowest total wins" in scoring.text
    assert ann.find("Back").id == panel.id != scoring.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_every_game_is_short(language):
    for rules in (*map(Rules.of, Mode), *PRESETS.values()):
        assert all(100 < len(text_of(rules, each, language)) < 1_100 for each in Chapter)


@pytest.mark.parametrize(
    ("mode", "chosen", "chapter", "said"),
    [
        (Mode.GIN, {}, Chapter.TURN, "10 deadwood or less"),
        (Mode.GIN, {"oklahoma": True}, Chapter.TURN, "After an ace, only gin"),
        (Mode.GIN, {"oklahoma": True, "spades_double": True}, Chapter.TURN, "A spade"),
        (Mode.GIN, {"gin_bonus": 20}, Chapter.SCORING, "scores 20 plus"),
        (Mode.GIN, {"undercut_bonus": 10}, Chapter.SCORING, "difference plus 10"),
        (Mode.ROBBER, {"joker_penalty": 50}, Chapter.SCORING, "a joker 50"),
        (Mode.ROMME, {"most_hands": 7}, Chapter.SCORING, "Lowest total wins after 7 hands"),
        (
            Mode.RUM500,
            {"target": 250},
            Chapter.SCORING,
            "when someone reaches 250",
        ),
        (Mode.RUM500, {"must_use_pile": False}, Chapter.TURN, "top card alone you may keep"),
    ],
)
def test_a_house_rule_changes_the_text(mode, chosen, chapter, said):
    assert said in text_of(Rules.of(mode, chosen), chapter)
