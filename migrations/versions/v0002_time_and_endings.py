"""Pauses, reminders, proposals, who walked away when, and pings for open tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    column: sa.Column[Any]
    no, zero = sa.false(), sa.text("0")
    for column in (
        sa.Column("invitations", sa.Text()),
        sa.Column("reminded", sa.Boolean(), nullable=False, server_default=no),
        sa.Column("unlisted", sa.Boolean(), nullable=False, server_default=no),
        sa.Column("paused_at", sa.Double()),
        sa.Column("proposed_at", sa.Double()),
        sa.Column("proposal", sa.Text()),
    ):
        op.add_column("tables", column)
    op.execute("UPDATE tables SET unlisted = true WHERE lesson <> ''")
    for column in (
        sa.Column("pauses", sa.Integer(), nullable=False, server_default=zero),
        sa.Column("defeated_in", sa.Integer(), nullable=False, server_default=zero),
        sa.Column("moved", sa.Boolean(), nullable=False, server_default=no),
        sa.Column("seated_at", sa.Double(), nullable=False, server_default=zero),
        sa.Column("walked_at", sa.Double()),
        sa.Column("announced", sa.Boolean(), nullable=False, server_default=no),
        sa.Column("walked_behind", sa.Boolean(), nullable=False, server_default=no),
    ):
        op.add_column("players", column)
    op.create_table(
        "watchers",
        sa.Column("server_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("person_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("pinged_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"]),
        sa.PrimaryKeyConstraint("server_id", "person_id"),
    )
