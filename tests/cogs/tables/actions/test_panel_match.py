"""What the panel shows of the match around the turn."""

OTHER = "3S 9H QD"


async def test_a_pause_is_reached_under_more_and_shows_on_everyones_panel(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await room.arrange([ann, bob], "KS 4H", OTHER)
    await ann.tap("More")
    assert (await ann.tap("Pause or stop")).button("Finish")
    await ann.tap("Pause")
    assert "⏸️" in bob.panel.text
    assert not bob.find("Resume")
    await ann.tap("Resume")
    assert "⏸️" not in (await bob.tap("My hand")).text


async def test_after_a_turn_in_a_slow_game_the_panel_links_the_next_that_waits(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    threads = []
    for _ in range(2):
        await room.game(ann, bob, choices=["Turn timer: a day"])
        await room.arrange([ann, bob], "KS 4H", OTHER)
        threads.append(room.thread)
    await ann.tap("Draw")
    panel = await ann.tap("Discard 5♣")
    (link,) = [part["url"] for part in panel.parts if part.get("label") == "Your next game"]
    assert link.endswith(f"/{threads[0].id}")


async def test_a_result_is_on_the_screen_once_with_one_next_hand(room):
    ann = await room.solo_at("5S 5H", OTHER, opened=[1])
    await ann.tap("Draw")
    await ann.tap("Meld")
    shown = list(ann.sees())
    assert sum("held 10+9+3 = 22" in each.said for each in shown) == 1
    (summary,) = [each for each in shown if each.button("Next hand")]
    assert len((await ann.tap("Next hand", summary)).cards) == 13


async def test_a_panel_outside_the_thread_shows_the_result_itself(room):
    ann = room.person("Ann")
    await ann.slash("play")
    await ann.tap("Against computers")
    await room.arrange([ann.go(room.thread)], "5S 5H", OTHER, opened=[1])
    await ann.go(room.channel).tap("Draw")
    panel = await ann.tap("Meld")
    assert ("held 10+9+3 = 22" in panel.said, panel.green) == (True, ["Next hand"])
