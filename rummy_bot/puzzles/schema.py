"""The database tables of puzzles. A puzzle itself is stored as the table on which it is played."""

from sqlalchemy import BigInteger, Double, Integer, Table

from rummy_bot.storage.schema import key, metadata, optional, required

# `table_id` is the table of the puzzle that the person has been set and has not yet answered.
puzzlers = Table(
    "puzzlers",
    metadata,
    key("person_id", refers="people.id"),
    *required(Double, "rating"),
    *required(Integer, "tried"),
    *optional(BigInteger, "table_id"),
    info={"personal": "puzzle_rating"},
)

# These hands of a person's have been searched for a finish that they missed.
puzzle_hands = Table(
    "puzzle_hands",
    metadata,
    key("person_id", refers="people.id"),
    key("table_id", refers="tables.id"),
    key("hand", Integer),
    info={"personal": "hands_searched_for_puzzles"},
)
