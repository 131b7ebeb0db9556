import re

import pytest

from rummy_bot.tables.changes.lessons import LESSONS


async def do_as_told(pupil):
    """Tap the cards and the button that the teacher's last sentence has in bold."""
    told = next(line for line in pupil.panel.text.splitlines() if line.startswith("🎓"))
    bold = re.findall(r"\*\*(.+?)\*\*", re.split(r"[Tt]ap|[Tt]ippe|menu|Menü", told)[-1])
    panel = await pupil.select(*bold[:-1])
    if button := panel.button(bold[-1]):
        assert panel.green == [button["label"]]
        after = await pupil.tap(bold[-1])
    else:
        labels = (option["label"] for option in panel.menus[0]["options"])
        after = await pupil.choose(next(each for each in labels if each.startswith(bold[-1])))
    assert "⚠️" not in after.text


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_every_lesson_is_finished_by_doing_as_told(room, locale):
    child = room.person("Child", locale=locale)
    await child.slash("learn")
    for number, name in enumerate(LESSONS, 1):
        if number > 1:
            (onward,) = child.panel.green
            assert child.words(f"lesson-{name}") in onward
            await child.tap(onward)
        assert re.search(rf"{number} (of|von) {len(LESSONS)}", child.panel.text)
        while child.panel.cards:
            await do_as_told(child)
        assert child.words(f"lesson-{name}-done") in child.panel.text
    beside_the_welcome = [each for each in child.public() if not each.button("Play")]
    assert (beside_the_welcome, room.sql("SELECT * FROM stats")) == ([], [])
    dealt = await child.tap(*child.panel.green)
    table = await room.table()
    assert (table.rules.mode, table.options.level, len(dealt.cards)) == ("contract", "normal", 10)


async def test_a_wrong_step_changes_nothing_and_a_restart_loses_nothing(room):
    child = room.person("Child")
    await child.slash("learn")
    assert "Not that one" in (await child.tap("Take")).text
    await child.tap("Draw")
    await child.select("K♦")
    wrong = await child.tap("Discard")
    assert ("Not that one" in wrong.text, wrong.selected) == (True, [])
    await room.simulation.restart()
    assert (await child.tap("Suggest")).selected == ["7♠", "7♥", "7♦"]
    assert "A turn ends" in (await child.tap("Meld")).text


async def test_the_rules_are_this_tables_own(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, rules=["Open with 30 points", "Final discard"])
    rules = await bob.slash("rules")
    for said in ("open with 30 points", "last card must be discarded"):
        assert said in rules.text
    assert rules.alts == ["8♠ 8♥ 8♣ · 4♥ 5♥ 6♥ · 9♣ ★(10♣) J♣"]
    assert "deadwood" in (await bob.slash("rules", mode="gin")).text
