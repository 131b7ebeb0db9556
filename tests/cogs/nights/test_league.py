"""A whole season at a simulated Discord. The bot is switched off between nights, which is quick."""

import csv
import io
from collections import defaultdict
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from rummy_bot.nights.model import Stage
from rummy_bot.nights.service import NightService
from rummy_bot.support.clock import HOUR, MINUTE
from tests.cogs.moderation.moderating import bar, confirm
from tests.cogs.nights.organising import (
    SETTLING,
    newest_board,
    organiser_in,
    play_round,
    stored_night,
)

BERLIN = ZoneInfo("Europe/Berlin")


def service(room):
    return room.simulation.bot.app.part(NightService)


def posts(room, word):
    visible = room.simulation.visible(room.channel.id, 0)
    return [each.content for each in visible if word in (each.content or "")]


async def back_at(room, time):
    await room.simulation.restart(down_for=time.timestamp() - room.env.now().timestamp())
    await room.wait(SETTLING)


def thursdays_around_a_change_of_clocks(now):
    """Eight Thursday evenings. Summer time ends between the second and the third."""
    day = datetime(now.year + 1, 10, 31, 20, tzinfo=BERLIN)
    sunday = day - timedelta(days=day.isoweekday() % 7)
    return [sunday + timedelta(days=7 * week - 10) for week in range(8)]


def table_from_results(room, table_ids, without):
    """Each player's best three results, from nothing but the places in the matches."""
    earned = defaultdict(list)
    for table_id in table_ids:
        query = (
            "SELECT user_id, place FROM results JOIN people ON id = person_id WHERE table_id = ?"
        )
        places = dict(room.sql(query, table_id))
        for user_id, place in places.items():
            others = [other for someone, other in places.items() if someone != user_id]
            beaten = sum(other > place for other in others) + others.count(place) / 2
            earned[user_id].append(round(120 * beaten / len(others)))
    return {user: sum(sorted(got)[-3:]) for user, got in earned.items() if user != without}


async def test_a_season_of_four_weekly_nights_runs_to_its_champion(room):
    olga = organiser_in(room)
    people = {name: room.person(name) for name in ("Ann", "=Bob", "Zoë", "Troll")}
    ann, bob, zoe, troll = people.values()
    weeks = thursdays_around_a_change_of_clocks(room.env.now())
    assert weeks[1].utcoffset() != weeks[2].utcoffset()
    await back_at(room, weeks[0] - timedelta(days=2))
    await olga.slash("event", name="Thursdays", mode="basic", rounds=1)
    await olga.fill("Format", "1 hand a round")
    day = format_skeleton("MMMEd", weeks[0], locale="en")
    season = "4 nights, the best 3 count"
    page = await olga.fill("Repeat", day, season, time="8pm", zone="Munich")
    assert "Every Thursday, 8:00\u202fPM (Berlin)" in page.text
    await olga.tap("Announce the night")

    async def join(*who):
        for person in who:
            await person.tap("Join", newest_board(room))
        await room.wait(SETTLING)

    async def play(start, number):
        """Return the night, which must start by itself at this time, after one reminder."""
        assert f"night {number} of 4" in newest_board(room).text
        assert f"<t:{int(start.timestamp())}:F>" in newest_board(room).text
        coming = [each.user_id for each in (await stored_night(room)).expected]
        await back_at(room, start - timedelta(minutes=10))
        await room.wait(10 * MINUTE)
        (reminder,) = posts(room, f"starts <t:{int(start.timestamp())}:R>")
        assert reminder.endswith(" ".join(f"<@{each}>" for each in coming))
        night_id = (await stored_night(room)).id
        await play_round(room)
        return await service(room).get(night_id)

    await join(ann, bob, zoe, troll)
    played = [await play(weeks[0], 1)]

    # The second night is edited and moved by an hour. The nights after it keep their time.
    await join(ann, bob, troll)
    await olga.tap("Organise", newest_board(room))
    await olga.tap("Edit")
    await olga.fill("Name", name="Thursday league")
    await olga.fill("Date", time="21:00")
    await olga.tap("Rules", olga.panel)
    await olga.fill(olga.words("button-rules-play"), olga.words("rule-jokers", value=2))
    assert (await stored_night(room)).plan.rules.jokers == 2
    await room.wait(SETTLING)
    assert f"<@{bob.id}>" in posts(room, "has been moved")[0]
    (event,) = room.env.backend.guilds[room.server.id].scheduled_events.values()
    later = weeks[1] + timedelta(hours=1)
    assert (event.name, datetime.fromisoformat(event.scheduled_start_time)) == (
        "Thursday league",
        later,
    )
    played.append(await play(later, 2))

    # A week is skipped, and someone is removed who then can't join any later night.
    await join(ann, bob, zoe, troll)
    page = await olga.tap("Organise", newest_board(room))
    await olga.member.select(page.message, [troll.member], custom_id=page.menus[0]["custom_id"])
    await olga.tap("Skip", olga.panel)
    await olga.tap("Skip", olga.panel)
    await room.wait(SETTLING)
    assert f"<@{zoe.id}>" in posts(room, "is skipped")[0]
    voided = await play(weeks[3], 3)
    assert "removed you" in (await troll.tap("Join", newest_board(room))).text
    await olga.slash("moderate")
    await olga.tap("Void a night", olga.panel)
    # Two nights have this name, and the latest is listed first.
    (nights,) = olga.panel.menus
    await olga.member.select(
        olga.panel.message, [nights["options"][0]["value"]], custom_id=nights["custom_id"]
    )
    await confirm(olga, "A mistake or a fault", "Void the night")
    await room.wait(SETTLING)
    assert len(posts(room, "Olga has voided the night")) == 1
    assert (await service(room).get(voided.id)).stage is Stage.VOID
    assert room.sql("SELECT * FROM results WHERE table_id = ?", voided.sittings[0].table_id) == []
    assert room.sql("SELECT DISTINCT matches, rated FROM stats WHERE name = 'Ann'") == [(2, 2)]

    # The bot is down for two start times. It says so, and plays only the next.
    await join(ann, bob, zoe)
    await back_at(room, weeks[5] + timedelta(seconds=HOUR))
    assert len(posts(room, "I was offline")) == 1
    assert room.sql("SELECT count(*) FROM nights WHERE stage IN ('sign_up', 'playing')") == [(1,)]
    played.append(await play(weeks[6], 3))

    # The removed player is let back in, and is barred from the server before the last night.
    await olga.tap("Organise", newest_board(room))
    await olga.choose("Troll")
    await join(ann, bob, zoe)
    await back_at(room, weeks[7] - timedelta(minutes=1))
    assert len((await stored_night(room)).expected) == 4
    await bar(olga, troll)
    assert "barred you" in (await troll.tap("Join", newest_board(room))).text
    await room.wait(MINUTE)
    last_id = (await stored_night(room)).id
    await play_round(room)
    played.append(await service(room).get(last_id))

    expected = table_from_results(room, [night.sittings[0].table_id for night in played], troll.id)
    following, crowning = list(ann.public())[:2]
    assert "Season 2 · night 1 of 4" in following.text
    assert (await stored_night(room)).stage is Stage.SIGN_UP
    best = max(people, key=lambda name: expected.get(people[name].id, -1))
    assert f"**{best}** is the champion of season 1!" in crowning.text

    await ann.slash("nights")
    table = await ann.choose("Season 1 · Thursday league")
    assert ("final table" in table.text, "Troll" in table.text) == (True, False)
    file = (await ann.tap("CSV", table)).download
    heading, *rows = csv.reader(io.StringIO(file.removeprefix("\ufeff")))
    assert heading[4:] == [f"{weeks[n]:%Y-%m-%d}" for n in (0, 1, 6, 7)]
    assert {people[row[1].removeprefix("'")].id: int(row[2]) for row in rows} == expected
    first = await ann.choose("Thursdays", on=await ann.tap("All nights", table))
    assert ("Zoë" in first.text, "Troll" in first.text) == (True, False)

    await olga.tap("Organise", newest_board(room))
    await olga.tap("Stop the league", olga.panel)
    await olga.tap("Stop the league", olga.panel)
    await room.wait(SETTLING)
    assert "has been stopped" in newest_board(room).text
    assert room.sql("SELECT count(*) FROM nights WHERE has_work") == [(0,)]
