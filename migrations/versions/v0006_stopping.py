"""Offers to finish in place of votes, who left for good, and whose pause it is."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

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
