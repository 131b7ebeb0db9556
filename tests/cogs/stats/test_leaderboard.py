from datetime import timedelta

from rummy_bot.model.seasons import Month


def add_player(room, number, name, rating, *results):
    """Each result is when a match ended, its outcome, and whether it was rated."""
    server = room.server.id
    room.sql("INSERT INTO people VALUES (?, ?, '{}', '{}')", number, room.person(name).id)
    room.sql(
        """INSERT INTO stats (person_id, server_id, mode, name, rating, rated, matches, wins, hands,
        hands_won, streak, best_streak, points, gins, undercuts, hand_rommes)
        VALUES (?, ?, 'gin', ?, ?, ?, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)""",
        *(number, server, name, rating, len(results)),
    )
    for table, (at, outcome, rated) in enumerate(results):
        room.sql(
            """INSERT INTO results (table_id, person_id, server_id, mode, outcome, total, seats, at,
            rating) VALUES (?, ?, ?, 'gin', ?, 0, 2, ?, ?)""",
            *(table, number, server, outcome, at.timestamp(), rating if rated else None),
        )


def ranking(shown):
    return [line for line in shown.text.splitlines() if "**" in line and "·" in line]


async def test_the_leaderboard_has_seasons_and_can_be_posted(room):
    turn = Month.at(room.env.now().timestamp()).start
    before = turn - timedelta(seconds=1)
    won, lost, earlier = (turn, "won", True), (turn, "lost", True), (before, "won", True)
    add_player(room, 1, "Ann", 1200, won, lost, earlier, (turn, "won", False))
    add_player(room, 2, "Bob", 1200, won)
    add_player(room, 3, "Cat", 1100, won)
    add_player(room, 4, "*Dan*", 1000, lost)
    ann = room.person("Ann")

    all_time = ranking(await ann.slash("leaderboard"))
    assert [line.split()[0] for line in all_time[:3]] == ["🥇", "🥇", "🥉"]
    assert ranking(await ann.choose("This month")) == [
        "🥇 Bob · **1** won of 1",
        "🥇 Cat · **1** won of 1",
        "🥉 Ann · **1** won of 2",
        "` 4` \\*Dan\\* · **0** won of 1",
    ]
    assert [len(menu["options"]) for menu in ann.panel.menus][1] == 3
    assert ranking(await ann.choose(f"{before:%B %Y}")) == ["🥇 Ann · **1** won of 1"]

    assert not (await ann.tap("Post in this channel")).button("Post in this channel")
    posted = ann.public()[0]
    assert f"{before:%B %Y}" in posted.text
    assert (ranking(posted), posted.buttons) == (["🥇 Ann · **1** won of 1"], [])
    assert "No rated match" in (await ann.choose("Robber Rummy")).text


def test_months_run_over_the_turn_of_the_year():
    assert [str(Month(2026, 12).plus(n)) for n in (1, -11, -12)] == [
        "2027-01",
        "2026-01",
        "2025-12",
    ]
