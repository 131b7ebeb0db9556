"""The database's tables. Ids are 64-bit, and times are seconds since 1970, UTC.

A table with `info={"personal": NAME}` has a column `person_id`. A person's rows in it are exported
under NAME, and deleted with their data. A table with `info={"kept": NAME}` has a column `user_id`
for the Discord id. Its rows are exported too, but outlast a deletion.
"""

from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


@cache
def all_tables() -> list[Table]:
    """List every table, each after those that it refers to.

    A feature defines its tables in a `schema.py` of its own. They are found here even if the
    feature isn't loaded, so that none of them escapes export, deletion or copying.
    """
    for package in files("rummy_bot").iterdir():
        if package.joinpath("schema.py").is_file():
            import_module(f"rummy_bot.{package.name}.schema")
    return metadata.sorted_tables


def key(name: str, kind: Any = BigInteger, refers: str | None = None) -> Column[Any]:
    references = [ForeignKey(refers)] if refers else []
    return Column(name, kind, *references, primary_key=True, autoincrement=False)


def reference(name: str, refers: str) -> Column[Any]:
    return Column(name, BigInteger, ForeignKey(refers), nullable=False)


def required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def filled(kind: Any, default: Any, *names: str) -> list[Column[Any]]:
    """Define required columns that a migration added, with the default that it gave old rows."""
    return [Column(name, kind, nullable=False, server_default=default) for name in names]


def optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


notes = Table("notes", metadata, key("name", Text), *required(Text, "value"))

people = Table(
    "people",
    metadata,
    key("id"),
    *optional(BigInteger, "user_id"),
    *required(JSON, "settings", "choices"),
    Index("people_by_user", "user_id", unique=True),
)

servers = Table("servers", metadata, key("id"), *required(JSON, "settings"))

tables = Table(
    "tables",
    metadata,
    key("id"),
    *required(BigInteger, "server_id", "channel_id", "host_id"),
    # `open_in` repeats the channel while the table is open, so an index allows one game a thread.
    *optional(BigInteger, "parent_id", "open_in", "paused_by"),
    *required(Text, "code", "language", "status", "seat_cards", "lesson", "script"),
    *required(JSON, "options"),
    *required(Integer, "revision", "hand", "pings", "news"),
    *required(Boolean, "claims_weighed", "pinged"),
    *filled(Boolean, false(), "reminded", "unlisted"),
    *required(Double, "created_at", "active_at", "since"),
    *optional(Double, "due_at", "paused_at"),
    *filled(Double, text("0"), "extra_time"),
    *optional(Text, "invitations"),  # This holds all of `Table.notices`.
    *optional(BigInteger, "board_id", "ping_id"),
    *required(Integer, "board_hand", "board_news", "boards_posted", "summary_hand", "ping_number"),
    Index("tables_by_open_channel", "open_in", unique=True),
    Index("tables_by_code", "server_id", "code", unique=True),
    Index("tables_by_channel", "channel_id", "created_at"),
    Index("tables_open_by_server", "server_id", "open_in"),
    Index("tables_by_due", "due_at"),
)

players = Table(
    "players",
    metadata,
    key("table_id", refers="tables.id"),
    key("person_id", refers="people.id"),
    *required(Text, "name", "language", "role", "hand_order"),
    *optional(Integer, "seat", "last_hand"),
    *required(Integer, "arrival", "first_hand", "seen", "missed"),
    *filled(Integer, text("0"), "pauses", "offered_in", "moved_in"),
    *filled(Double, text("0"), "seated_at"),
    *optional(Double, "walked_at", "left_at"),
    *filled(Boolean, false(), "announced"),
    # `playing` is "seated at an open table", so that finding those needn't read a history.
    *required(Boolean, "began", "wants_end", "playing"),
    Index("players_by_person", "person_id", "playing"),
)

deals = Table(
    "deals",
    metadata,
    key("table_id", refers="tables.id"),
    key("hand", Integer),
    *required(JSON, "rules"),
    *required(Integer, "dealer"),
    *required(Text, "seed"),
    Column("score", JSON(none_as_null=True)),
)

moves = Table(
    "moves",
    metadata,
    key("table_id", refers="tables.id"),
    key("hand", Integer),
    key("number", Integer),
    *required(Integer, "seat"),
    *required(Text, "text", "mover"),
    *required(Double, "at"),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    key("table_id", refers="tables.id"),
    key("person_id", refers="people.id"),
    *required(BigInteger, "server_id"),
    *required(Text, "mode", "outcome"),
    *required(Integer, "total", "seats"),
    *required(Double, "at"),
    *optional(Integer, "rating", "place"),
    Index("results_by_person", "person_id", "server_id", "at"),
    Index("results_by_mode", "person_id", "server_id", "mode", "at"),
    Index("results_by_season", "server_id", "mode", "at"),
    info={"personal": "results"},
)

stats = Table(
    "stats",
    metadata,
    key("person_id", refers="people.id"),
    key("server_id"),
    key("mode", Text),
    *required(Text, "name"),
    *required(Integer, "matches", "wins", "hands", "hands_won", "streak", "best_streak"),
    *required(Integer, "points", "gins", "undercuts", "hand_rommes", "rated"),
    *optional(Double, "mu", "sigma"),
    *optional(Integer, "rating"),
    Index("stats_by_rating", "server_id", "mode", "rating"),
    info={"personal": "stats"},
)

# Each row holds the `Side`s of one match, from which it is rated again when an earlier match is
# voided. `number` orders a game's matches on a server. `until` is set when ratings start afresh.
rated_matches = Table(
    "rated_matches",
    metadata,
    key("table_id", refers="tables.id"),
    *required(BigInteger, "server_id"),
    *required(Text, "mode"),
    *required(Integer, "number"),
    *required(JSON, "sides"),
    *optional(Double, "until"),
    Index("rated_matches_in_order", "server_id", "mode", "number"),
)

# These are the ratings as they stood at `until`, when they were started afresh.
old_ratings = Table(
    "old_ratings",
    metadata,
    key("server_id"),
    key("mode", Text),
    key("until", Double),
    key("person_id", refers="people.id"),
    *required(Integer, "rated"),
    *optional(Double, "mu", "sigma"),
    *optional(Integer, "rating"),
    Index("old_ratings_by_person", "person_id"),
    info={"personal": "old_ratings"},
)

# `rival` is a person's id in digits, or a computer's level.
duels = Table(
    "duels",
    metadata,
    key("person_id", refers="people.id"),
    key("server_id"),
    key("mode", Text),
    key("rival", Text),
    *required(Integer, "played", "won", "lost"),
    info={"personal": "head_to_head"},
)

# These people have asked for a ping when a public table opens.
watchers = Table(
    "watchers",
    metadata,
    key("server_id"),
    key("person_id", refers="people.id"),
    *required(Double, "pinged_at"),
    info={"personal": "table_alerts"},
)
