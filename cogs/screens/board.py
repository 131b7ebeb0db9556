"""A table's public message, and how it shows a game in play."""

from cogs.screens import phrases
from cogs.screens.buttons import action_button
from cogs.screens.endings import closed, votes
from cogs.screens.lobby import lobby, terms
from cogs.transport.components import (
    Screen,
    Style,
    lines,
    row,
    screen,
    small,
)
from cogs.transport.custom_ids import Action
from renderers.scenes import SEAT_MARKS, Look
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import TableView


def board(words: Words, table: TableView) -> Screen:
    if table.status is Status.LOBBY:
        return lobby(words, table)
    if table.view and table.status in (Status.PLAYING, Status.FINISHED):
        return _table(words, table, table.view)
    return closed(words, table)


def _table(words: Words, table: TableView, view: SeatView) -> Screen:
    names = phrases.seat_names(words, table)
    mode = phrases.mode_name(words, view.rules.mode)
    seats = [
        f"{SEAT_MARKS[seat]} **{name}** · {phrases.seat_state(words, view, seat)}"
        for seat, name in enumerate(names)
    ]
    on_server = bool(table.server_id) and table.status.is_open
    told = phrases.stories(words, names, phrases.since_last_turn(view)) if not view.result else []
    return screen(
        lines(
            f"### {words('board-title', mode=mode, hand=table.hand_number)}",
            *seats,
            small(_introduction(words, table, names)) if table.hand_number == 1 else None,
        ),
        phrases.table_picture(words, Look(words.courts), view),
        lines(small(lines(*told)), _whose_turn(words, table, view, names), votes(words, table)),
        row(
            action_button(words, table, Action.HAND, Style.GREEN),
            action_button(words, table, Action.JOIN) if on_server and table.has_room else None,
            action_button(words, table, Action.RULES),
            action_button(words, table, Action.VOICE) if on_server else None,
        ),
        small(
            lines(
                words("board-code", code=table.code) if on_server else None,
                words("board-hash", hash=table.seed_hash),
            )
        ),
    )


def _introduction(words: Words, table: TableView, names: list[str]) -> str:
    drawn = (f"{name} {words.card(c)}" for name, c in zip(names, table.seat_cards, strict=False))
    options = table.options
    level = words("board-level", level=words(f"level-{options.level}"))
    computers = any(seat.name is None for seat in table.seats)
    return lines(
        words("board-seat-draw", cards=", ".join(drawn)),
        phrases.goal(words, options.rules) + (f" {level}" if computers else ""),
        terms(words, table),
    )


def _whose_turn(words: Words, table: TableView, view: SeatView, names: list[str]) -> str:
    if view.seat_to_move is None:
        return words("board-hand-over")
    if table.waiting:
        return words("board-waiting")
    turn = words("board-turn", name=names[view.seat_to_move])
    if table.deadline:
        return f"{turn} {words('deadline', when=phrases.timestamp(table.deadline))}"
    return turn
