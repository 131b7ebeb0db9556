from dataclasses import fields, replace

import pytest

from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Conflict
from rummy_bot.model.notices import Notice, NoticeKind
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Posts
from rummy_bot.moderation.changes import remove
from rummy_bot.tables.changes import endings, notices, play, seats, timers
from rummy_bot.tables.changes.lessons import LESSONS
from tests.storage.databases import sql
from tests.storage.games import ANN, BOB, CEM, SERVER


async def comes_back(store, table):
    loaded = await store.games.load(table.id)
    for field in fields(table):
        assert getattr(loaded, field.name) == getattr(table, field.name), field.name
    return table


async def test_a_table_comes_back_in_every_mode_and_at_every_point_of_a_match(store, games):
    for rules in (*map(Rules.of, Mode), PRESETS["traditional"].changed({"length": "target"})):
        table = await comes_back(store, await games.dealt(rules))
        for _ in range(5):
            table = await comes_back(store, await games.moved(table, 1))
        # Random players take very long over a hand of Robber Rummy.
        table = await comes_back(
            store, await games.moved(table, 40 if rules.mode is Mode.ROBBER else 999)
        )
        if table.deal.result and table.status.is_open:
            table = await comes_back(store, await games.change(table, play.deal_next))
            await comes_back(store, await games.moved(table, 3))
        await games.change(table, seats.close, Status.ENDED)


async def test_totals_come_back_from_hands_that_are_no_longer_replayed(store, games):
    table = await games.dealt(Rules.of(Mode.BASIC, {"target": 500}))
    for _ in range(3):
        table = await games.change(await games.moved(table), play.deal_next)

    assert len((await comes_back(store, table)).scores) == 3


async def test_a_table_comes_back_with_every_status(store, games):
    assert (await comes_back(store, await games.finished())).status is Status.FINISHED
    options = {"level": Level.HARD, "timer": 0, "trophy": "Tee 🫖", "private": True, "grows": True}
    for status in (Status.ENDED, Status.DESERTED, Status.EXPIRED, Status.UNREACHABLE):
        waiting = await comes_back(store, await games.lobby(**options))
        for table in (waiting, await games.moved(await games.dealt(), 2)):
            await comes_back(store, await games.change(table, seats.close, status))
    assert await store.games.open_for(ANN) == await store.games.open_on(SERVER) == []


async def test_players_come_back_in_every_role_with_what_discord_was_shown(store, games):
    table, cem = await games.dealt(seats=3), await games.guest(CEM)
    roles = set()
    for how, *arguments in [
        (seats.join, cem),
        (seats.answer_request, ANN, CEM, False),
        (seats.invite, ANN, cem),
        (seats.join, cem),
        (seats.order_hand, CEM, table.deal.hands[0][::-1]),
        (endings.offer, ANN),
        (timers.pause, CEM),
        (timers.set_timer, ANN, 60),
        (notices.posted, Notice(2**63 - 1, 5)),
        (notices.posted, Notice(7, 8, NoticeKind.REMATCH, "de", 1, (2, 3), 0, "gin.hand")),
        (seats.leave, CEM),
        (remove, CEM),
        (seats.leave, ANN),
        (lambda table, _: replace(table, posts=Posts(2**63 - 1, 1, 2, 3, 0, 2**62, 4)),),
    ]:
        table = await comes_back(store, await games.change(table, how, *arguments))
        roles.add(table.player(CEM).role)

    assert roles == set(Role)
    assert [await store.games.open_for(user) for user in (ANN, BOB)] == [[], [table.id]]


async def test_a_lesson_comes_back_and_is_nobodys_open_game(store, games):
    for name in LESSONS:
        lesson = await games.directory.open_lesson(games.place(), await games.guest(ANN), name)
        await comes_back(store, lesson)
        assert await store.games.latest_in(lesson.channel_id) is None
    assert await store.games.open_for(ANN) == []


async def test_the_second_writer_of_a_revision_stores_nothing(store, games):
    before = await games.dealt()
    first = await games.moved(before, 1)
    second = games.with_moves(before, games.tables.moment(), 3)

    for late in (second, replace(before, news=9), replace(before, status=Status.ENDED)):
        with pytest.raises(Conflict):
            await store.games.save(before, replace(late, revision=before.revision + 1))
    await comes_back(store, first)


async def test_a_channel_has_one_open_table_and_a_server_uses_a_code_once(store, games):
    table = await games.lobby()
    for clash in ({"code": "OTHER"}, {"channel_id": 7}):
        with pytest.raises(Conflict):
            await store.games.save(None, replace(table, id=1, **clash))

    await games.change(table, seats.close, Status.ENDED)
    await store.games.save(None, replace(table, id=1, code="OTHER", created_at=0))
    assert await store.games.latest_in(table.channel_id) == 1
    assert await store.games.with_code(SERVER, table.code) == table.id
    assert await store.games.load(2) is None


async def test_a_process_finds_only_the_due_tables_of_its_own_shards(store, games):
    servers = [0, 1 << 22, (5 << 22) - 1, SERVER, SERVER - (1 << 22)]
    tables = [await games.lobby(server=server) for server in servers]
    for shards in (Shards(), Shards(2, (1,)), Shards(3, (0, 2))):
        own = {table.id: table.revision for table in tables if shards.own(table.server_id)}
        assert await store.games.due(shards, games.clock.now()) == own != {}


DAMAGE = [
    "UPDATE moves SET text = 'shuffle' WHERE number = 1 AND table_id = {}",
    "UPDATE moves SET text = 'done' WHERE number = 0 AND table_id = {}",
    "UPDATE moves SET seat = 9 WHERE table_id = {}",
    "DELETE FROM moves WHERE number = 1 AND table_id = {}",
    "UPDATE tables SET options = '[]' WHERE id = {}",
    """UPDATE tables SET options = '{{"rules": null}}' WHERE id = {}""",
    "UPDATE tables SET status = 'paused' WHERE id = {}",
    "UPDATE tables SET seat_cards = 'ZZ' WHERE id = {}",
    "DELETE FROM deals WHERE table_id = {}",
    "UPDATE deals SET seed = 'no seed' WHERE table_id = {}",
    """UPDATE deals SET rules = '{{"mode": "gin", "house": {{"new": 1}}}}' WHERE table_id = {}""",
    "DELETE FROM players WHERE table_id = {}",
    "UPDATE players SET role = 'dealer' WHERE table_id = {}",
]
NOT_JSON = "UPDATE tables SET options = '{{\"rul' WHERE id = {}"  # PostgreSQL wouldn't store it


async def test_a_damaged_game_is_set_aside_once_and_stops_no_other(
    url, store, games, errors_logged
):
    sound = await games.moved(await games.dealt(), 4)
    for damage in [*DAMAGE, NOT_JSON] if url.get_backend_name() == "sqlite" else DAMAGE:
        table = await games.moved(await games.dealt(), 4)
        await sql(url, damage.format(table.id))
        log = await sql(url, "SELECT * FROM moves")

        aside = await store.games.load(table.id)

        assert (aside.status, aside.channel_id) == (Status.DAMAGED, table.channel_id), damage
        assert aside.undelivered
        again = await store.games.load(table.id)
        assert (again.status, again.revision) == (Status.DAMAGED, aside.revision)
        assert await sql(url, "SELECT * FROM moves") == log
        assert await store.games.open_for(ANN) == await store.games.open_on(SERVER) == [sound.id]
        assert [f"{table.id:x}" in record.getMessage() for record in errors_logged] == [True]
        errors_logged.clear()
    await comes_back(store, sound)


async def test_a_game_set_aside_after_its_first_hand_has_nothing_left_to_post(store, games):
    def shown(table, _):
        return replace(table, posts=Posts(board_news=table.news, summary_hand=1))

    table = await games.moved(await games.dealt(Rules.of(Mode.ROMME)))
    await games.change(await games.change(table, seats.close, Status.DAMAGED), shown)

    assert not (await store.games.load(table.id)).undelivered


async def test_a_record_holds_no_seed_of_a_hand_in_play(store, games):
    ended = await games.moved(await games.dealt(Rules.of(Mode.ROMME)))
    table = await games.change(ended, play.deal_next)

    record = await store.games.record(table)

    assert ended.deal.seed.hex() in record
    assert table.deal.seed.hex() not in record


async def test_a_change_to_any_one_plain_field_is_saved(store, games):
    table = await games.lobby()
    # The id names the row, the host must be a player, and the last two follow from the deals.
    fixed = ("id", "host_id", "hand_number", "moves_made")
    plain = [f.name for f in fields(table) if type(getattr(table, f.name)) in (int, float, str)]
    assert {"server_id", "channel_id", "parent_id", "code"} < set(plain)
    for name in (name for name in plain if name not in fixed):
        value = getattr(table, name)
        changed = replace(table, **{name: value + "X" if isinstance(value, str) else value - 1})
        await store.games.save(table, changed)
        table = await comes_back(store, changed)
