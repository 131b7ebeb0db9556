"""The messages that notify a person. Each is in that person's language, its button too."""

from cogs.screens import phrases
from cogs.screens.buttons import action_button
from cogs.transport.components import Screen, Style, plain_message, row
from cogs.transport.custom_ids import Action
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def turn_ping(words: Words, table: TableView, user_id: int, *, reminder: bool) -> Screen:
    hand = action_button(words, table, Action.HAND, Style.GREEN)
    said = [words("ping-reminder" if reminder else "ping", mention=f"<@{user_id}>")]
    said.append(words("ping-tap", button=hand["label"]))
    if table.deadline:
        said.append(words("deadline", when=phrases.timestamp(table.deadline)))
    elif reminder:
        said.append(words("ping-stalled"))
    return plain_message(" ".join(said), row(hand), pings=[user_id])
