"""The database's tables. Ids are 64-bit, and times are seconds since 1970, UTC.

A table with `info={"personal": NAME}` has a column `person_id`. A person's rows in it are exported
under NAME, and deleted with their data.
"""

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


def _key(name: str, kind: Any = BigInteger, refers: str | None = None) -> Column[Any]:
    references = [ForeignKey(refers)] if refers else []
    return Column(name, kind, *references, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _filled(kind: Any, default: Any, *names: str) -> list[Column[Any]]:
    """Required columns that a migration added, and so had to fill in for the rows that it found."""
    return [Column(name, kind, nullable=False, server_default=default) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


notes = Table("notes", metadata, _key("name", Text), *_required(Text, "value"))

people = Table(
    "people",
    metadata,
    _key("id"),
    *_optional(BigInteger, "user_id"),
    *_required(JSON, "settings", "choices"),
    Index("people_by_user", "user_id", unique=True),
)

servers = Table("servers", metadata, _key("id"), *_required(JSON, "settings"))

tables = Table(
    "tables",
    metadata,
    _key("id"),
    *_required(BigInteger, "server_id", "channel_id", "host_id"),
    # The channel again while the table is open, so that an index allows one game a thread.
    *_optional(BigInteger, "parent_id", "open_in"),
    *_required(Text, "code", "language", "status", "seat_cards", "lesson", "script"),
    *_required(JSON, "options"),
    *_required(Integer, "revision", "hand", "pings", "news"),
    *_required(Boolean, "claims_weighed", "pinged"),
    *_filled(Boolean, false(), "reminded", "unlisted"),
    *_required(Double, "created_at", "active_at", "since"),
    *_optional(Double, "due_at", "paused_at", "proposed_at"),
    *_optional(Text, "proposal", "invitations"),
    *_optional(BigInteger, "board_id", "ping_id"),
    *_required(Integer, "board_hand", "board_news", "boards_posted", "summary_hand", "ping_number"),
    Index("tables_by_open_channel", "open_in", unique=True),
    Index("tables_by_code", "server_id", "code", unique=True),
    Index("tables_by_channel", "channel_id", "created_at"),
    Index("tables_open_by_server", "server_id", "open_in"),
    Index("tables_by_due", "due_at"),
)

players = Table(
    "players",
    metadata,
    _key("table_id", refers="tables.id"),
    _key("person_id", refers="people.id"),
    *_required(Text, "name", "language", "role", "hand_order"),
    *_optional(Integer, "seat", "last_hand"),
    *_required(Integer, "arrival", "first_hand", "seen", "missed"),
    *_filled(Integer, text("0"), "pauses", "defeated_in"),
    *_filled(Double, text("0"), "seated_at"),
    *_optional(Double, "walked_at"),
    *_filled(Boolean, false(), "announced", "walked_behind", "moved"),
    # `playing` is "seated at an open table", so that finding those needn't read a history.
    *_required(Boolean, "began", "wants_end", "playing"),
    Index("players_by_person", "person_id", "playing"),
)

deals = Table(
    "deals",
    metadata,
    _key("table_id", refers="tables.id"),
    _key("hand", Integer),
    *_required(JSON, "rules"),
    *_required(Integer, "dealer"),
    *_required(Text, "seed"),
    Column("score", JSON(none_as_null=True)),
)

moves = Table(
    "moves",
    metadata,
    _key("table_id", refers="tables.id"),
    _key("hand", Integer),
    _key("number", Integer),
    *_required(Integer, "seat"),
    *_required(Text, "text", "mover"),
    *_required(Double, "at"),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    _key("table_id", refers="tables.id"),
    _key("person_id", refers="people.id"),
    *_required(BigInteger, "server_id"),
    *_required(Text, "mode", "outcome"),
    *_required(Integer, "total", "seats"),
    *_required(Double, "at"),
    *_optional(Integer, "rating"),
    Index("results_by_person", "person_id", "server_id", "at"),
    Index("results_by_mode", "person_id", "server_id", "mode", "at"),
    Index("results_by_season", "server_id", "mode", "at"),
    info={"personal": "results"},
)

stats = Table(
    "stats",
    metadata,
    _key("person_id", refers="people.id"),
    _key("server_id"),
    _key("mode", Text),
    *_required(Text, "name"),
    *_required(Integer, "matches", "wins", "hands", "hands_won", "streak", "best_streak"),
    *_required(Integer, "points", "gins", "undercuts", "hand_rommes", "rated"),
    *_optional(Double, "mu", "sigma"),
    *_optional(Integer, "rating"),
    Index("stats_by_rating", "server_id", "mode", "rating"),
    info={"personal": "stats"},
)

reviews = Table(
    "reviews",
    metadata,
    _key("person_id", refers="people.id"),
    _key("table_id", refers="tables.id"),
    _key("hand", Integer),
    *_required(JSON, "mistakes"),
    *_required(Double, "made_at"),
    info={"personal": "reviews"},
)

daily_settings = Table(
    "daily_settings",
    metadata,
    _key("server_id"),
    *_required(Text, "mode"),
    *_required(Integer, "hour"),
    *_optional(BigInteger, "channel_id"),
)

# `day` is a date in ISO form. `salt` is erased when the day is closed.
daily_days = Table(
    "daily_days",
    metadata,
    _key("server_id"),
    _key("day", Text),
    *_required(JSON, "rules"),
    *_required(Double, "ends_at"),
    *_optional(Text, "salt"),
    *_optional(Integer, "hard_lead"),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    _key("server_id"),
    _key("day", Text),
    _key("person_id", refers="people.id"),
    Column("table_id", BigInteger, ForeignKey("tables.id"), nullable=False),
    *_required(Boolean, "shared"),
    Index("daily_tries_by_person", "person_id", "server_id"),
    info={"personal": "daily_deals"},
)

# `rival` is a person's id in digits, or a computer's level.
duels = Table(
    "duels",
    metadata,
    _key("person_id", refers="people.id"),
    _key("server_id"),
    _key("mode", Text),
    _key("rival", Text),
    *_required(Integer, "played", "won", "lost"),
    info={"personal": "head_to_head"},
)

# Those who asked for a ping when a public table opens.
watchers = Table(
    "watchers",
    metadata,
    _key("server_id"),
    _key("person_id", refers="people.id"),
    *_required(Double, "pinged_at"),
    info={"personal": "table_alerts"},
)

# `rounds` holds who sat where, by their ids in `people`, and the points that they got.
nights = Table(
    "nights",
    metadata,
    _key("id"),
    *_required(BigInteger, "server_id", "channel_id"),
    *_required(Text, "language", "stage"),
    *_optional(Text, "trouble"),
    *_required(JSON, "plan", "rounds", "posts"),
    *_required(Integer, "revision", "news"),
    *_required(Boolean, "has_work"),
    *_required(Double, "created_at", "seen_at"),
    *_optional(Double, "next_at"),
    Index("nights_by_server", "server_id", "stage"),
    Index("nights_with_work", "has_work"),
)

# `name` is the night's, which its organiser wrote.
night_organisers = Table(
    "night_organisers",
    metadata,
    _key("night_id", refers="nights.id"),
    Column("person_id", BigInteger, ForeignKey("people.id"), nullable=False),
    *_required(Text, "name", "zone"),
    Index("night_organisers_by_person", "person_id"),
    info={"personal": "nights_organised"},
)

night_entrants = Table(
    "night_entrants",
    metadata,
    _key("night_id", refers="nights.id"),
    _key("person_id", refers="people.id"),
    *_required(Text, "name", "language", "presence"),
    *_required(Integer, "arrival", "joined_in"),
    *_required(JSON, "points"),
    *_optional(Integer, "place"),
    Index("night_entrants_by_person", "person_id"),
    info={"personal": "nights_entered"},
)

# Only those that the bot made, by the channel of the game that they serve.
voice_channels = Table(
    "voice_channels",
    metadata,
    _key("id"),
    *_required(BigInteger, "server_id", "channel_id"),
    Index("voice_channels_by_channel", "channel_id"),
)
