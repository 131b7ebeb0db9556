"""Whole matches through the bot, from the lobby to the stored result."""

import pytest

from rummy_bot.engine.rules import Mode
from tests.cogs.quickly import finished


async def test_two_people_and_a_computer_play_to_the_target_through_a_restart(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, choices=["3 seats"], rules=["The winner collects points"])
    await room.play_hand(ann, bob)
    for person in (ann, bob):
        await person.tap("Next hand", person.panel)
    mover = await room.on_turn(ann, bob)
    await mover.tap("Draw")

    await room.simulation.restart()
    await room.play_turn(mover)

    match = (await finished(room)).match
    assert max(match.totals) >= 100
    assert room.sql("SELECT status FROM tables") == [("finished",)]
    seats = dict(room.sql("SELECT person_id, seat FROM players"))
    assert sorted(room.sql("SELECT person_id, total, outcome FROM results")) == sorted(
        (person, match.totals[seat], "won" if seat in match.winners else "lost")
        for person, seat in seats.items()
    )
    assert "the match!" in ann.find("Rematch").text


@pytest.mark.parametrize("mode", [mode for mode in Mode if mode is not Mode.ROMME])
async def test_a_whole_match(room, mode):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, mode=mode.value, choices=["1 hand"])
    await room.play_turn(await room.on_turn(ann, bob))
    await finished(room)

    assert sorted(room.sql("SELECT mode, outcome FROM results")) == [(mode, "lost"), (mode, "won")]
