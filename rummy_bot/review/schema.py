"""The database table of the reviews that have been made."""

from sqlalchemy import JSON, Double, Integer, Table

from rummy_bot.storage.schema import key, metadata, required

reviews = Table(
    "reviews",
    metadata,
    key("person_id", refers="people.id"),
    key("table_id", refers="tables.id"),
    key("hand", Integer),
    *required(JSON, "mistakes"),
    *required(Double, "made_at"),
    info={"personal": "reviews"},
)
