"""The database tables of the daily deal."""

from sqlalchemy import JSON, BigInteger, Boolean, Double, Index, Integer, Table, Text

from rummy_bot.storage.schema import key, metadata, optional, reference, required

daily_settings = Table(
    "daily_settings",
    metadata,
    key("server_id"),
    *required(Text, "mode"),
    *required(Integer, "hour"),
    *optional(BigInteger, "channel_id"),
)


# `day` is a date in ISO form. `salt` is erased when the day is closed.
daily_days = Table(
    "daily_days",
    metadata,
    key("server_id"),
    key("day", Text),
    *required(JSON, "rules"),
    *required(Double, "ends_at"),
    *optional(Text, "salt"),
    *optional(Integer, "hard_lead"),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    key("server_id"),
    key("day", Text),
    key("person_id", refers="people.id"),
    reference("table_id", "tables.id"),
    *required(Boolean, "shared"),
    Index("daily_tries_by_person", "person_id", "server_id"),
    info={"personal": "daily_deals"},
)
