import re

from rummy_bot.solo.service import SoloRatings
from rummy_bot.tables.changes import endings
from tests.cogs.quickly import played


def ratings(room):
    return room.sql("SELECT hand, round(rating) FROM solo_hands WHERE NOT open ORDER BY hand")


async def test_hands_alone_are_rated_once_unless_suggest_helped(room, monkeypatch):
    ann = await room.solo(mode="gin", level="easy", length="5")
    await ann.press("suggest")
    await room.simulation.restart()
    await played(room)
    assert ratings(room) == [(1, None)]

    await ann.slash("hand")
    await ann.press("next")
    await played(room)
    second = ratings(room)[1][1]
    assert second not in (None, 1000)

    # The bot stops between closing the table and rating its abandoned hand.
    await ann.press("next")
    table = await played(room, whole_hand=False)
    with monkeypatch.context() as stopped, room.simulation.as_bot():
        stopped.setattr(room.simulation.bot.app.part(SoloRatings).alarms, "set", lambda _: None)
        await room.services.tables.change(table.id, endings.end, ann.id, False)
    await room.simulation.restart()
    await room.env.settle()
    third = ratings(room)[2][1]
    assert third < second - 30

    assert f"Against computers: **{third:.0f}**" in (await ann.slash("stats")).text
    # A match with no result gives nobody a place.
    assert re.search(r"a computer \(Easy\) · \d+ points? in", (await ann.slash("history")).text)
    assert len((await room.services.profiles.export(ann.id))["hands_against_computers"]) == 3
