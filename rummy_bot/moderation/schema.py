"""The database tables of moderation."""

from sqlalchemy import JSON, BigInteger, Double, Index, Integer, Table, Text

from rummy_bot.storage.schema import key, metadata, optional, reference, required

# A bar is filed under the Discord id, so that it outlasts a deletion of the person's data.
bars = Table(
    "bars",
    metadata,
    key("server_id"),
    key("user_id"),
    *required(Text, "reason"),
    *optional(Double, "until"),
    info={"kept": "bars"},
)

# `number` counts a server's measures.
measures = Table(
    "measures",
    metadata,
    key("id"),
    *required(BigInteger, "server_id", "channel_id"),
    *required(Integer, "number"),
    *required(Text, "kind", "reason", "language", "progress"),
    *required(JSON, "table_ids"),
    *required(Double, "at"),
    *optional(Double, "until", "played_at"),
    *optional(BigInteger, "night_id"),
    Index("measures_by_server", "server_id", "number"),
)

# Each row links a person to a measure, in the `part` of "moderator" or "subject". It repeats the
# measure's main facts, so that the person's data export has them.
measure_parties = Table(
    "measure_parties",
    metadata,
    key("measure_id", refers="measures.id"),
    key("part", Text),
    reference("person_id", "people.id"),
    *required(BigInteger, "server_id"),
    *required(Text, "name", "kind", "reason"),
    *required(Double, "at"),
    Index("measure_parties_by_person", "person_id"),
    info={"personal": "moderation"},
)
