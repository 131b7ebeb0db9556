"""A review keeps a grade for each turn, the hand's accuracy, and its game.

Reviews from 1.1.0 have none of these, and are made again when they are next opened.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("grades", sa.JSON))
    op.add_column("reviews", sa.Column("accuracy", sa.Integer))
    op.add_column("reviews", sa.Column("mode", sa.Text))
