"""The database tables of rummy nights."""

from sqlalchemy import JSON, BigInteger, Boolean, Double, Index, Integer, Table, Text

from rummy_bot.storage.schema import key, metadata, optional, reference, required

# `rounds` holds who sat where, by their ids in `people`, and the points that they got.
nights = Table(
    "nights",
    metadata,
    key("id"),
    *required(BigInteger, "server_id", "channel_id"),
    *required(Text, "language", "stage"),
    *optional(Text, "trouble"),
    *required(JSON, "plan", "rounds", "posts"),
    *required(Integer, "revision", "news"),
    *required(Boolean, "has_work"),
    *required(Double, "created_at", "seen_at"),
    *optional(Double, "next_at"),
    # This maps the id of each person who was removed to their `Entrant.account_hash`. It is kept
    # here, because their own rows go when they delete their data.
    *optional(JSON(none_as_null=True), "removed"),
    # `league` holds the night's `League`, whose id and season are repeated here for finding it.
    *optional(JSON(none_as_null=True), "league"),
    *optional(BigInteger, "league_id"),
    *optional(Integer, "season"),
    Index("nights_by_league", "league_id", "season"),
    Index("nights_by_server", "server_id", "stage"),
    Index("nights_with_work", "has_work"),
)


# `name` is the night's, which its organiser wrote.
night_organisers = Table(
    "night_organisers",
    metadata,
    key("night_id", refers="nights.id"),
    reference("person_id", "people.id"),
    *required(Text, "name", "zone"),
    Index("night_organisers_by_person", "person_id"),
    info={"personal": "nights_organised"},
)

night_entrants = Table(
    "night_entrants",
    metadata,
    key("night_id", refers="nights.id"),
    key("person_id", refers="people.id"),
    *required(Text, "name", "language", "presence"),
    *required(Integer, "arrival", "joined_in"),
    *required(JSON, "points"),
    *optional(Integer, "place"),
    Index("night_entrants_by_person", "person_id"),
    info={"personal": "nights_entered"},
)
