import re

import pytest


async def do_as_told(pupil):
    """Tap the cards and the button that the teacher's last sentence has in bold."""
    told = next(line for line in pupil.panel.text.splitlines() if line.startswith("🎓"))
    bold = re.findall(r"\*\*(.+?)\*\*", re.split(r"[Tt]ap|Tippe|tippe", told)[-1])
    await pupil.select(*bold[:-1])
    after = await pupil.tap(bold[-1])
    assert "⚠️" not in after.text


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_every_lesson_is_finished_by_doing_as_told(room, locale):
    child = room.person("Child", locale=locale)
    await child.slash("learn")
    for name in ("basic", "opening", "knock"):
        if name != "basic":
            await child.tap(child.words(f"lesson-{name}"))
        while child.panel.cards:
            await do_as_told(child)
        assert child.words(f"lesson-{name}-done") in child.panel.text
    assert (child.public(), room.sql("SELECT * FROM stats")) == ([], [])
    await child.tap(child.words("button-solo", mode="Gin Rummy"))
    assert (await room.table()).rules.mode == "gin"


async def test_a_wrong_step_changes_nothing_and_a_restart_loses_nothing(room):
    child = room.person("Child")
    await child.slash("learn")
    assert "Not that one" in (await child.tap("Take")).text
    await child.tap("Draw")
    await room.simulation.restart()
    assert (await child.tap("Suggest")).selected == ["7♠", "7♥", "7♦"]
    assert "Three cards gone" in (await child.tap("Meld")).text


async def test_the_rules_are_this_tables_own(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, rules=["Open with 30 points", "Final discard"])
    rules = await bob.slash("rules")
    for said in ("open with 30 points", "last card must be discarded"):
        assert said in rules.text
    assert rules.alts == ["8♠ 8♥ 8♣ · 4♥ 5♥ 6♥ · 9♣ ★(10♣) J♣"]
    assert "deadwood" in (await bob.slash("rules", mode="gin")).text
