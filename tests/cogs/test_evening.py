from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.tables.changes.verdict import verdict_of
from tests.cogs.quickly import finished, played
from tests.cogs.voice.test_voice import handle, voice_channels


async def test_a_whole_evening(room):
    ann, bob, cat = (room.person(name) for name in ("Ann", "Bob", "Cat"))
    uwe = room.person("Uwe", locale="de")
    everyone = (ann, bob, cat, uwe)

    await ann.slash("new", mode="basic", friend=bob)
    await bob.tap("Join")
    await cat.slash("join", code=(await room.table()).code.lower())
    for person in everyone:
        person.go(room.thread)
    await uwe.tap("Join", uwe.find("Set up"))
    await ann.set_up("Everyone deals once")
    await ann.tap("More")
    await ann.tap("Voice")
    await bob.member.join_voice(handle(room, voice_channels(room)[0]))
    await ann.tap("Start")
    for person in (bob, cat):
        await person.tap("My hand")
    assert uwe.panel.button("Ziehen")

    # Bob goes idle until the computer has his seat, and comes back.
    while not (await room.table()).player(bob.id).away:
        mover = await room.on_turn(*everyone)
        await (played(room, whole_hand=False) if mover and mover is not bob else room.wait(121))
    await bob.tap("My hand")
    assert not (await room.table()).player(bob.id).away

    await played(room)
    await cat.slash("leave")
    await cat.tap("Leave the game")
    await room.wait(61)
    first = await finished(room)

    for person in (uwe, ann, bob):
        await person.tap(person.words("button-rematch"), person.panel)
    await uwe.set_up("1 Runde")
    await uwe.press("start")
    await uwe.press("start-now")  # Cat was invited too.
    second = await finished(room)
    await bob.member.leave_voice()
    assert (len(room.channel.threads), voice_channels(room)) == (1, [])

    for person in everyone:
        held = [(t, p) for t in (first, second) if (p := t.player(person.id)).began]
        wins = sum(player.seat in verdict_of(table).winners for table, player in held)
        hands = [
            player.seat in score.winners
            for table, player in held
            for score in table.scores[: player.last_hand]
            if score.winners
        ]
        card = (await ann.slash("stats", player=person)).alts[0]
        assert f"matches won: {wins} / {len(held)}, hands won: {sum(hands)} / {len(hands)}" in card

    ratings = room.sql("SELECT name, rating, rated FROM stats ORDER BY rating DESC")
    lines = (await ann.slash("leaderboard")).text.splitlines()[1:5]
    for line, (name, rating, rated) in zip(lines, ratings, strict=True):
        assert f"{name} · **{rating}** · {1 if name == 'Cat' else 2} match" in line
        assert rated == (1 if name == "Cat" else 2)

    history = await cat.slash("history")
    record = (await cat.choose(history.menus[0]["options"][0]["label"])).download
    replayed = replay(read_record(record))
    assert replayed.match.totals == first.match.totals
    assert replayed.match.winners == verdict_of(first).winners
    posted = "\n".join(shown.text for shown in cat.public())
    hashes = [line.split('"')[1] for line in record.splitlines() if line.startswith("hash")]
    assert len(hashes) == len(first.scores)
    assert not any(each in posted for each in hashes)
