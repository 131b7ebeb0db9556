"""The messages that call people to a table. They are plain, so that a phone shows their text."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.framework.components import Part, Screen, Style, button, lines, plain_message, row
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name, person
from cogs.tables.ids import Action
from cogs.tables.screens import lengths
from cogs.tables.screens.buttons import action_button
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


@dataclass(frozen=True, slots=True)
class Answers:
    waiting: Sequence[int]  # These are the Discord ids of those who haven't answered.
    joined: Sequence[str] = ()
    declined: Sequence[str] = ()


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def invitation(
    words: Words, table: TableView, inviter: str, answers: Answers, *, is_rematch: bool = False
) -> Screen:
    """An invitation. It shows each answer so far, and has buttons only while one is missing."""
    facts, waiting = _facts(words, table, inviter), answers.waiting
    told = [
        words(key, names=words.listing(person(words, name) for name in names), count=len(names))
        for key, names in (
            ("invited-joined", answers.joined),
            ("invited-declined", answers.declined),
        )
        if names
    ]
    if not waiting:
        answer = lines(*told) or words("invitation-declined")
        return plain_message(lines(words("invitation-answered", **facts), answer))
    key = "invitation-rematch" if is_rematch else "invitation"
    only_for = "" if is_rematch else waiting[0]
    seat = button(words("button-join"), custom_id(table.id, Action.JOIN, only_for), Style.GREEN)
    said = lines(words(key, mention=mentions(waiting), **facts), *told)
    return plain_message(said, row(seat, _decline(words, table)), pings=waiting)


def open_table(
    words: Words, table: TableView, watchers: Sequence[int], *, is_alert: bool = False
) -> Screen:
    said = words("invitation-open", **_facts(words, table, table.host))
    stop = button(words("button-unwatch"), custom_id(0, Action.PLAY_PAGE, "unwatch"))
    return plain_message(
        f"{said} {mentions(watchers)}".strip(),
        row(action_button(words, table, Action.JOIN, Style.GREEN), stop if is_alert else None),
        pings=watchers,
    )


def begun(words: Words, table: TableView) -> Screen:
    return plain_message(words("invitation-begun", **_facts(words, table, table.host)))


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
    about = lengths.about(words, rules, table.expected_seats)
    return {
        "name": person(words, inviter),
        "mode": mode_name(words, rules.mode),
        "time": f"{lengths.name(words, rules)}, {about}",
        "thread": f"<#{table.channel_id}>",
    }
