"""A night may belong to a league."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("nights", sa.Column("league", sa.JSON(none_as_null=True)))
    op.add_column("nights", sa.Column("league_id", sa.BigInteger()))
    op.add_column("nights", sa.Column("season", sa.Integer()))
    op.create_index("nights_by_league", "nights", ["league_id", "season"])
