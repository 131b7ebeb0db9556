"""Whole matches, by commands and buttons only."""

import pytest

ONE_ROUND = ["Length: everyone deals once"]


async def test_two_people_and_a_computer_play_to_500_through_a_restart(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, choices=["3 seats"])
    await room.play_hand(ann, bob)
    for person in (ann, bob):
        await person.tap("Next hand", person.panel)
    mover = await room.on_turn(ann, bob)
    await mover.tap("Draw")

    await room.simulation.restart()
    await room.play_match(ann, bob)

    match = (await room.table()).match
    assert max(match.totals) >= 500
    assert room.sql("SELECT status FROM tables") == [("finished",)]
    seats = dict(room.sql("SELECT person_id, seat FROM players"))
    assert sorted(room.sql("SELECT person_id, total, outcome FROM results")) == sorted(
        (person, match.totals[seat], "won" if seat in match.winners else "lost")
        for person, seat in seats.items()
    )
    assert "the match!" in ann.find("Rematch").text


@pytest.mark.parametrize(
    ("mode", "rules"), [("basic", ONE_ROUND), ("gin", []), ("robber", ONE_ROUND)]
)
async def test_a_whole_match(room, mode, rules):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, mode=mode, rules=rules)
    await room.play_match(ann, bob)

    assert sorted(room.sql("SELECT mode, outcome FROM results")) == [(mode, "lost"), (mode, "won")]
