"""The messages that notify a person. Each is in that person's language, its button too."""

from collections.abc import Sequence

from cogs.framework import wording
from cogs.framework.components import Screen, Style, plain_message, row
from cogs.tables.ids import Action
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.invitations import mentions
from cogs.tables.screens.match import urgent_buttons
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def turn_ping(words: Words, table: TableView, user_id: int) -> Screen:
    hand = action_button(words, table, Action.HAND, Style.GREEN)
    said = [words("ping-reminder" if table.controls.reminder else "ping", mention=f"<@{user_id}>")]
    said.append(words("ping-tap", button=hand["label"]))
    if table.deadline:
        said.append(words("deadline", when=wording.timestamp(table.deadline)))
    # With no timer, the reminder is also where the others learn that they needn't wait for ever.
    stalled = table.controls.stalled_seat is not None
    if stalled:
        said.append(words("ping-stalled"))
    others = row(*urgent_buttons(words, table)) if stalled else None
    return plain_message(" ".join(said), row(hand), others, pings=[user_id])


def started(words: Words, user_ids: Sequence[int], table: TableView) -> Screen:
    hand = action_button(words, table, Action.HAND, Style.GREEN)
    said = words("ping-started", mention=mentions(user_ids))
    return plain_message(said, row(hand), pings=user_ids)


def answered(
    words: Words, hosts: Sequence[int], table: TableView, name: str, joined: bool
) -> Screen:
    """The ping that tells the host that an invited friend has joined or declined."""
    key = "invited-joined" if joined else "invited-declined"
    said = f"{mentions(hosts)}: {words(key, names=wording.person(words, name), count=1)}"
    onward = action_button(words, table, Action.HAND if table.view else Action.START, Style.GREEN)
    return plain_message(said, row(onward), pings=hosts)
