"""The messages that call people to a table. They are plain, so that a phone shows their text."""

from collections.abc import Sequence

from cogs.framework.components import Part, Screen, Style, button, plain_message, row
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name, person
from cogs.tables.ids import Action
from cogs.tables.screens import lengths
from cogs.tables.screens.buttons import action_button
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def invitation(words: Words, table: TableView, inviter: str, friend_id: int) -> Screen:
    said = words("invitation", mention=mentions([friend_id]), **_facts(words, table, inviter))
    seat = button(words("button-join"), custom_id(table.id, Action.JOIN, friend_id), Style.GREEN)
    return plain_message(said, row(seat, _decline(words, table)), pings=[friend_id])


def rematch(words: Words, table: TableView, readers: Sequence[int]) -> Screen:
    facts = _facts(words, table, table.host)
    said = words("invitation-rematch", mention=mentions(readers), **facts)
    seat = action_button(words, table, Action.JOIN, Style.GREEN)
    return plain_message(said, row(seat, _decline(words, table)), pings=readers)


def open_table(words: Words, table: TableView, watchers: Sequence[int]) -> Screen:
    said = words("invitation-open", **_facts(words, table, table.host))
    stop = button(words("button-unwatch"), custom_id(0, Action.PLAY_PAGE, "unwatch"))
    return plain_message(
        f"{said} {mentions(watchers)}".strip(),
        row(action_button(words, table, Action.JOIN, Style.GREEN), stop if watchers else None),
        pings=watchers,
    )


def closed(words: Words) -> Screen:
    return plain_message(words("invitation-closed"), row(new_table(words)))


def new_table(words: Words) -> Part:
    return button(words("button-new-table"), custom_id(0, Action.PLAY_PAGE), Style.GREEN)


def request(words: Words, table: TableView, host_id: int, name: str, asker: int) -> Screen:
    return plain_message(
        words("join-request", host=mentions([host_id]), name=person(words, name)),
        row(
            button(words("button-let-in"), custom_id(table.id, Action.LET_IN, asker), Style.GREEN),
            button(words("button-turn-away"), custom_id(table.id, Action.TURN_AWAY, asker)),
        ),
        pings=[host_id],
    )


def answer(words: Words, table: TableView, asker: int, agreed: bool) -> Screen:
    said = words("join-let-in" if agreed else "join-turned-away", mention=mentions([asker]))
    hand = action_button(words, table, Action.HAND, Style.GREEN) if agreed else None
    return plain_message(said, row(hand), pings=[asker])


def _decline(words: Words, table: TableView) -> Part:
    return button(words("button-decline"), custom_id(table.id, Action.LEAVE, "decline"))


def _facts(words: Words, table: TableView, inviter: str) -> dict[str, str]:
    rules = table.options.rules
    return {
        "name": person(words, inviter),
        "mode": mode_name(words, rules.mode),
        "time": lengths.about(words, rules, table.expected_seats),
        "thread": f"<#{table.channel_id}>",
    }
