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


def upgrade() -> None:
    _name_trophy_writers()
    _file_house_rules_by_server()
    _list_removed_entrants()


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
