"""What release 1.2.0 stores differently from 1.0.0 and 1.1.0."""

import hashlib
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# The house rules' defaults in 1.0.0. Every other rule was a switch that is off by default.
_ROMME = {"jokers": 6, "opening": 40, "target": 500, "length": "target"}
_DEFAULTS: dict[str, dict[str, Any]] = {
    "romme": _ROMME | {"scoring": "penalty", "must_use_pile": True},
    "basic": {"jokers": 0, "opening": 0, "scoring": "collect", "target": 100, "length": "target"},
    "gin": {"target": 100, "length": "target", "gin_bonus": 25, "undercut_bonus": 25},
    "robber": _ROMME,
}
_TARGETS = {"penalty": 500, "collect": 100}
_DIRECT_MESSAGES = 0  # This stands in for a server's id.

_IN_PLAY = "table_id IN (SELECT id FROM tables WHERE status = 'playing')"
_THEIR_TABLE = "FROM tables WHERE tables.id = players.table_id"

_CARRY_OVER = (
    # The log says who has moved, which 1.0.0 didn't note. A late friend may have taken a leaver's
    # seat, so only the moves of each person's own time in it count.
    f"""UPDATE players SET moved_in = coalesce((
        SELECT max(hand) FROM moves
        WHERE moves.table_id = players.table_id AND moves.seat = players.seat
        AND mover = 'person' AND hand >= first_hand AND at >= seated_at
        AND (role = 'seated' OR (hand <= last_hand + 1 AND at <= coalesce(walked_at, at)))
    ), 0) WHERE {_IN_PLAY}""",
    # In a closed match nobody becomes gone or idle, so that its record keeps its stored winner.
    f"""UPDATE players SET moved_in = (SELECT hand {_THEIR_TABLE})
    WHERE seat IS NOT NULL AND NOT {_IN_PLAY}""",
    # 1.0.0 didn't note when someone went. Its leavers are ordered by the hand in which they left.
    f"""UPDATE players
    SET left_at = coalesce(walked_at, (SELECT created_at {_THEIR_TABLE}) + last_hand)
    WHERE began AND role <> 'seated' AND {_IN_PLAY}""",
    f"""UPDATE players SET walked_at = (SELECT since {_THEIR_TABLE})
    WHERE walked_at IS NULL AND role = 'seated' AND missed >= 2 AND {_IN_PLAY}""",
    "UPDATE players SET missed = 0 WHERE missed < 0",
    # A pending vote lapses, because nobody who agreed to it agreed that the totals decide.
    "UPDATE players SET wants_end = false WHERE wants_end",
    # It is known whose pause it is only if nobody else has ever paused. Any other runs out.
    """UPDATE tables SET paused_by = (
        SELECT min(person_id) FROM players WHERE table_id = tables.id AND pauses > 0
        HAVING count(*) = 1
    ) WHERE paused_at IS NOT NULL""",
    # These tables' messages and next chores are worked out again.
    """UPDATE tables SET due_at = 0, news = news + 1
    WHERE status = 'playing' AND (proposal IS NOT NULL OR paused_at IS NOT NULL)""",
)


def upgrade() -> None:
    _name_trophy_writers()
    _file_house_rules_by_server()
    _list_removed_entrants()
    _replace_votes_with_offers()


def _table(name: str, *json_columns: str) -> sa.TableClause:
    columns = (sa.column(each, sa.JSON) for each in json_columns)
    return sa.table(name, sa.column("id", sa.BigInteger), *columns)


def _name_trophy_writers() -> None:
    """1.0.0 didn't store who wrote a trophy's text, but only a table's host could."""
    tables, connection = _table("tables", "options"), op.get_bind()
    query = sa.select(tables, sa.column("host_id")).where(sa.column("status") != "damaged")
    for table_id, options, host_id in connection.execute(query).all():
        if options.get("trophy") and not options.get("trophy_by"):
            change = tables.update().where(tables.c.id == table_id)
            connection.execute(change.values(options=options | {"trophy_by": host_id}))


def _file_house_rules_by_server() -> None:
    """1.0.0 kept a person's last rules whole, for all servers, until a server had its own.

    Those that differ from the defaults become the person's own on each server where they have
    played, and in direct messages.
    """
    people, connection = _table("people", "choices"), op.get_bind()
    servers = connection.execute(sa.select(_table("servers", "settings")))
    ruled = {server_id: settings.get("rules", {}) for server_id, settings in servers}
    played_on = sa.text(
        "SELECT DISTINCT server_id FROM players JOIN tables ON tables.id = table_id "
        "WHERE person_id = :person"
    ).bindparams(sa.bindparam("person", type_=sa.BigInteger))
    for person_id, choices in connection.execute(sa.select(people)).all():
        if (kept := choices.pop("rules", None)) is None:
            continue
        for server_id in {_DIRECT_MESSAGES, *connection.scalars(played_on, {"person": person_id})}:
            for mode, rules in kept.items():
                if mode not in ruled.get(server_id, {}) and (own := _differences(mode, rules)):
                    here = choices.setdefault("own_rules", {}).setdefault(str(server_id), {})
                    here.setdefault(mode, own)
        connection.execute(people.update().where(people.c.id == person_id).values(choices=choices))


def _differences(mode: str, rules: dict[str, Any]) -> dict[str, Any]:
    defaults = _DEFAULTS[mode]
    if "scoring" in rules:
        defaults = defaults | {"target": _TARGETS[rules["scoring"]]}
    return {name: value for name, value in rules.items() if value != defaults.get(name, False)}


def _list_removed_entrants() -> None:
    """A night now lists whom its organiser removed, so that this outlives their own rows."""
    op.add_column("nights", sa.Column("removed", sa.JSON(none_as_null=True)))
    nights, connection = _table("nights", "removed"), op.get_bind()
    query = sa.text(
        "SELECT night_id, person_id, user_id, stage FROM night_entrants "
        "JOIN people ON people.id = person_id JOIN nights ON nights.id = night_id "
        "WHERE presence = 'removed'"
    )
    removed: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for night_id, person_id, user_id, stage in connection.execute(query):
        account_hash = hashlib.sha256(f"{night_id} {user_id}".encode()).hexdigest()[:16]
        removed[night_id][str(person_id)] = account_hash if stage in ("sign_up", "playing") else ""
    for night_id, listed in removed.items():
        connection.execute(nights.update().where(nights.c.id == night_id).values(removed=listed))


def _replace_votes_with_offers() -> None:
    """Store offers to finish in place of votes, who left for good, and whose pause it is."""
    zero = sa.text("0")
    op.add_column("tables", sa.Column("paused_by", sa.BigInteger()))
    op.add_column(
        "tables", sa.Column("extra_time", sa.Double(), nullable=False, server_default=zero)
    )
    for name in ("offered_in", "moved_in"):
        op.add_column("players", sa.Column(name, sa.Integer(), nullable=False, server_default=zero))
    op.add_column("players", sa.Column("left_at", sa.Double()))
    op.add_column("results", sa.Column("place", sa.Integer()))
    for statement in _CARRY_OVER:
        op.execute(statement)
    for table, needless in (
        ("tables", ("proposal", "proposed_at")),
        ("players", ("defeated_in", "walked_behind", "moved")),
    ):
        with op.batch_alter_table(table) as altered:
            for name in needless:
                altered.drop_column(name)
