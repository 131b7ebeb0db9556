"""500 Rum and the newer house rules, through the whole bot."""

import discord

from rummy_bot.engine.notation import write_cards
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay


async def test_negative_scores_are_stored_exported_and_shown(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, mode="rum500", rules=["1 hand"])
    # Nobody lays a card, so both are caught with thirteen.
    while not (await room.table()).deal.result:
        mover = await room.on_turn(ann, bob)
        await mover.slash("move", text="draw")
        card = write_cards((await room.table()).deal.draft.hand[:1])
        await mover.slash("move", text=f"discard {card}")
    await room.simulation.restart()

    table = await room.table()
    totals, mine = table.match.totals, table.match.totals[table.player(ann.id).seat]
    assert max(totals) < 0
    assert sorted(room.sql("SELECT total, outcome FROM results")) == [
        (min(totals), "lost"),
        (max(totals), "won"),
    ]
    assert f"{mine}" in (await ann.slash("stats")).alts[0].replace("−", "-")
    assert "Ann" in (await ann.slash("leaderboard", mode="rum500")).text
    history = await ann.slash("history")
    assert f"{mine}" in history.text.replace("−", "-")
    record = (await ann.choose(history.menus[0]["options"][0]["label"])).download
    assert replay(read_record(record)).match.totals == totals


async def test_the_host_chooses_oklahoma_and_gins_bonuses(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    chosen = ["Gin bonus: 20", "Undercut bonus: 10", "3 hands"]
    await room.game(ann, bob, mode="gin", choices=["Oklahoma Gin"], rules=chosen)
    changes = {"gin_bonus": 20, "undercut_bonus": 10, "most_hands": 3}
    assert (await room.table()).rules == PRESETS["oklahoma"].changed(changes)
    assert "Oklahoma Gin, except:" in (await bob.slash("rules")).text


async def test_an_admin_makes_the_new_rules_the_servers_defaults(room):
    role = room.server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin = room.person("Admin", roles=[role])
    for game, *labels in (
        ("Gin Rummy", "Oklahoma", "Spades double", "3 hands"),
        ("Rommé", "A joker in the hand costs 50"),
        ("500 Rum", "To 250 points"),
    ):
        await admin.slash("rummy-admin")
        await admin.choose(game)
        await admin.pick(*labels)
    ann, found = room.person("Ann"), {}
    for mode in ("romme", "gin", "rum500"):
        await ann.go(room.channel).slash("new", mode=mode)
        found |= (await room.table()).rules.differences()
    assert found == {
        "oklahoma": True,
        "spades_double": True,
        "most_hands": 3,
        "joker_penalty": 50,
        "target": 250,
    }


async def test_the_public_table_shows_what_each_seat_has_laid(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, mode="rum500")
    await room.arrange([ann, bob], "KS 4H", "3S 9D", mode="rum500", pile="2C", laid=[21, 45])
    await room.play_turn(ann)
    await room.wait(5)
    board = next(shown for shown in ann.public() if shown.alts)
    assert all(f"{laid} laid" in board.said for laid in (21, 45))
