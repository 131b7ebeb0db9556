"""The database table of the rating against computers."""

from sqlalchemy import Boolean, Double, Index, Integer, Table, Text

from rummy_bot.storage.schema import key, metadata, optional, required

# A hand is `open` until it has been rated or has ceased to count. A rated one has the person's
# `rating` after it, and its `number` among their rated hands of that game.
solo_hands = Table(
    "solo_hands",
    metadata,
    key("table_id", refers="tables.id"),
    key("hand", Integer),
    key("person_id", refers="people.id"),
    *required(Text, "mode"),
    *required(Boolean, "open"),
    *optional(Integer, "number"),
    *optional(Double, "rating"),
    Index("solo_hands_in_order", "person_id", "mode", "number", unique=True),
    Index("solo_hands_open", "open"),
    info={"personal": "hands_against_computers"},
)
