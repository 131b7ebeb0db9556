import json
from functools import partial

import discord

from rummy_bot.computer.players import choose
from rummy_bot.engine.levels import Level
from rummy_bot.locales import words_in
from rummy_bot.review import service as reviews
from rummy_bot.review.judge import glance
from rummy_bot.support.clock import DAY
from tests.tables.whole_hand import played_out


async def table_of(room, person):
    query = "SELECT table_id FROM daily_tries JOIN people ON id = person_id WHERE user_id = ?"
    return await room.services.tables.get(room.sql(f"{query} ORDER BY day", person.id)[-1][0])


async def begin(room, person):
    await person.slash("daily")
    await person.press("daily-play")
    return await table_of(room, person)


async def finish(room, person, level=Level.HARD):
    while (table := await table_of(room, person)).status.is_open:
        if table.deal.result:
            await person.press("next")
            continue
        with room.simulation.as_bot():
            await room.services.tables.change(table.id, played_out, partial(choose, level=level))
        await room.env.settle()
    return await person.press("daily")


async def admin_page(room):
    role = room.server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin = room.person("Root", roles=[role])
    await admin.slash("rummy-admin")
    await admin.press("daily-admin")
    await admin.choose("Gin Rummy")
    return admin


async def test_a_day_from_the_first_try_to_the_posted_results(room, monkeypatch):
    monkeypatch.setattr(reviews, "review_hand", glance)
    admin, news = await admin_page(room), room.server.create_text_channel("news")
    menu = admin.panel.menus[-1]["custom_id"]
    await admin.member.select(admin.panel.message, [news], custom_id=menu)
    ann, bob = room.person("Ann"), room.person("@everyone", locale="de")

    greetings = [shown.id for shown in bob.public()]
    hers, his = await begin(room, ann), await begin(room, bob)
    assert hers.deal.hands == his.deal.hands
    assert not ann.panel.button("Suggest")
    await ann.press("pass")

    # The same hand goes on after a restart, from any channel.
    await room.simulation.restart()
    await ann.go(news).slash("daily")
    await ann.tap("Continue")
    assert (await table_of(room, ann)).id == hers.id
    assert "Your hand" in " ".join(ann.panel.alts)

    await bob.slash("daily")
    stale = bob.panel
    await bob.slash("daily")
    await bob.press("daily-resume")
    result = await finish(room, bob)
    computers, own = (await table_of(room, bob)).scores[-1].points
    points, how = computers + own, "Vorsprung gewonnen" if own else "Rückstand verloren"
    assert result.text.count(f"mit {points} Punkten {how}") == 2  # he played as Hard does
    assert "Bisher Platz 1 von 1." in result.text
    assert "Versuch für heute hattest du schon" in (await bob.tap("Weiterspielen", stale)).text
    await finish(room, ann, Level.EASY)

    # Nothing is public, or open to review or export, until someone posts their line.
    assert [shown.id for shown in (*ann.public(), *bob.public())] == greetings
    for action in ("review", "daily_record", "rematch"):
        tap = bob, result, f"r1:{his.id:x}:{action}::"
        assert "spielen diese Karten noch" in (await room.at_once(tap))[0].text
    watch = bob, result, f"r1:{his.id:x}:daily_hard::0"
    assert "spielen diese Karten noch" in (await room.at_once(watch))[0].text
    await bob.slash("data")
    exported = (await bob.press("export")).download
    assert len(json.loads(exported)["daily_deals"]) == 1
    assert his.deal.seed.hex() not in exported
    share = result.button("Ergebnis teilen")["custom_id"]
    await room.at_once((bob, result, share), (bob, result, share))
    line, *older = bob.public()
    assert len(older) == len(greetings)
    assert f"mit {points} Punkten" in line.text
    assert "@everyone" not in line.text
    assert not set(line.text) & set("♠♥♦♣")
    assert room.sql("SELECT * FROM results") == room.sql("SELECT * FROM stats") == []

    await room.simulation.restart(down_for=DAY)
    await room.wait(1)
    [posted] = ann.public()
    assert "🥇" in posted.text
    assert "2 people played" in posted.text
    await room.simulation.restart()
    assert len(ann.public()) == 1

    assert "🔥 Streak: 1 day" in (await ann.tap("Today's deal", posted)).text
    yesterday = await ann.tap("Previous deal")
    assert hers.deal.seed.hex() in (await ann.tap("Record", yesterday)).download
    assert "Review of hand 1" in (await ann.tap("Review", yesterday)).text
    watched = await ann.tap("Watch Hard", yesterday)
    assert "Hard plays your cards" in watched.text
    assert watched.alts[0].startswith("Hard holds ")
    assert all(words_in("en").card(card)[:2] in watched.alts[0] for card in hers.deal.hands[1])
    assert "Turn 2 of" in (await ann.tap("→", watched)).text
    assert (await begin(room, ann)).deal.seed != hers.deal.seed
    assert "🔥 Streak: 2 days" in (await finish(room, ann, Level.NORMAL)).text


async def test_deleting_ones_data_gives_no_second_try(room):
    ann = room.person("Ann")
    await begin(room, ann)
    await ann.slash("data")
    await ann.press("delete")
    await ann.press("delete-now")
    assert room.sql("SELECT * FROM daily_tries") == []
    await ann.slash("daily")
    assert "You have had today's try" in (await ann.press("daily-play")).text
    await room.wait(DAY)
    assert room.sql("SELECT salt FROM daily_days") == [(None,)]


async def test_new_settings_leave_a_begun_day_alone_and_a_late_hand_has_no_place(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    admin = await admin_page(room)
    first = await begin(room, ann)
    await admin.choose("Basic Rummy")
    await admin.choose("The day turns at 05:00 UTC")
    assert (await begin(room, bob)).deal.hands == first.deal.hands
    await room.wait(DAY)
    await ann.press("pass")
    assert "so it has no place" in (await finish(room, ann, Level.NORMAL)).text
    assert "Basic Rummy" in (await ann.tap("Today's deal")).text
    refused = await room.at_once((bob, bob.panel, "r1:0:daily_admin::"))
    assert "Manage Server" in refused[0].text


async def test_it_can_be_played_by_keyboard(room):
    ann = room.person("Ann")
    await begin(room, ann)
    await ann.slash("move", text="draw")
    assert room.moves() == ["draw"]
    assert (await ann.slash("hand")).cards


async def test_the_commands_for_my_games_know_it_in_any_channel(room):
    ann = room.person("Ann")
    await begin(room, ann)
    ann.go(room.server.create_text_channel("chat"))
    games = await ann.slash("games")
    assert "waiting for you" in games.text
    assert "Your hand" in " ".join((await ann.tap("My hand", games)).alts)
    assert "Your hand" in " ".join((await ann.slash("hand")).alts)
    assert "Talk while" not in (await ann.slash("voice")).text
    assert "can't play it again" in (await ann.slash("leave")).text
    assert (await table_of(room, ann)).status.is_open
    await ann.tap("Leave the game")
    assert "no unfinished games" in (await ann.slash("games")).text


async def test_leaving_means_an_ordinary_game_before_the_daily_deal(room):
    ann = room.person("Ann")
    await ann.slash("solo")
    await begin(room, ann)
    assert f"<#{room.thread.id}>" in (await ann.slash("leave")).text


async def test_another_server_has_other_cards(room):
    here = await begin(room, room.person("Ann"))
    assert here.rules.mode == "basic"
    room.server = room.env.create_guild("Other club")
    room.channel = room.server.create_text_channel("games")
    await room.env.settle()
    assert (await begin(room, room.person("Bob"))).deal.seed != here.deal.seed
