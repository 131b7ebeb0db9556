import pytest

from cogs.tables.screens.rules import Chapter
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import words_in
from tests.cogs.people import walk
from tests.cogs.tables.screens.pages import rules_pages


def text_of(rules, chapter, language="en"):
    pages = rules_pages(words_in(language), rules, chapter)
    return "\n".join(part.get("content", "") for page in pages for part in walk(page.parts))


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


async def test_a_long_chapter_goes_on_over_a_second_page(room):
    uwe = room.person("Uwe", locale="de")
    first = await uwe.tap("Zug", await uwe.slash("rules", mode="romme"))
    second = await uwe.press("page-next")
    assert (second.id, second.text != first.text) == (first.id, True)
    assert (await uwe.press("page-previous")).text == first.text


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
