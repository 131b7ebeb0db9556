"""Bars, the moderators' log, old ratings, and what is needed to rate matches again."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _key(name: str, kind: Any = sa.BigInteger, refers: str | None = None) -> sa.Column[Any]:
    references = [sa.ForeignKey(refers)] if refers else []
    return sa.Column(name, kind, *references, primary_key=True, autoincrement=False)


def _columns(kind: Any, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def upgrade() -> None:
    op.create_table(
        "rated_matches",
        _key("table_id", refers="tables.id"),
        *_columns(sa.BigInteger, "server_id"),
        *_columns(sa.Text, "mode"),
        *_columns(sa.Integer, "number"),
        *_columns(sa.JSON, "sides"),
        *_columns(sa.Double, "until", nullable=True),
        sa.Index("rated_matches_in_order", "server_id", "mode", "number"),
    )
    op.create_table(
        "old_ratings",
        _key("server_id"),
        _key("mode", sa.Text),
        _key("until", sa.Double),
        _key("person_id", refers="people.id"),
        *_columns(sa.Integer, "rated"),
        *_columns(sa.Double, "mu", "sigma", nullable=True),
        *_columns(sa.Integer, "rating", nullable=True),
        sa.Index("old_ratings_by_person", "person_id"),
    )
    op.create_table(
        "bars",
        _key("server_id"),
        _key("user_id"),
        *_columns(sa.Text, "reason"),
        *_columns(sa.Double, "until", nullable=True),
    )
    op.create_table(
        "measures",
        _key("id"),
        *_columns(sa.BigInteger, "server_id", "channel_id"),
        *_columns(sa.Integer, "number"),
        *_columns(sa.Text, "kind", "reason", "language", "progress"),
        *_columns(sa.JSON, "table_ids"),
        *_columns(sa.Double, "at"),
        *_columns(sa.Double, "until", "played_at", nullable=True),
        *_columns(sa.BigInteger, "night_id", nullable=True),
        sa.Index("measures_by_server", "server_id", "number"),
    )
    op.create_table(
        "measure_parties",
        _key("measure_id", refers="measures.id"),
        _key("part", sa.Text),
        sa.Column("person_id", sa.BigInteger, sa.ForeignKey("people.id"), nullable=False),
        *_columns(sa.BigInteger, "server_id"),
        *_columns(sa.Text, "name", "kind", "reason"),
        *_columns(sa.Double, "at"),
        sa.Index("measure_parties_by_person", "person_id"),
    )
