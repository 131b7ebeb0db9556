"""The database table of the reviews that have been made."""

from sqlalchemy import JSON, Column, Double, Integer, Table, Text

from rummy_bot.storage.schema import key, metadata, required

reviews = Table(
    "reviews",
    metadata,
    key("person_id", refers="people.id"),
    key("table_id", refers="tables.id"),
    key("hand", Integer),
    *required(JSON, "mistakes"),
    Column("grades", JSON),  # A review from 1.1.0 lacks these three, and is made again.
    Column("accuracy", Integer),
    Column("mode", Text),
    *required(Double, "made_at"),
    info={"personal": "reviews"},
)
