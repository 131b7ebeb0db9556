"""A table's public message, and how it shows a game in play."""

from cogs.framework import slots, wording
from cogs.framework.components import Part, Screen, Style, button, lines, row, screen, small
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from cogs.tables.screens import phrases, seats, stories
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.endings import closed
from cogs.tables.screens.lobby import lobby, more_button, table_terms
from cogs.tables.screens.match import status, urgent_buttons
from renderers.scenes import Look
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import TableView

SHUFFLE = "shuffle"
_SHORT_NAME = 12


def board(words: Words, table: TableView) -> Screen:
    if table.status is Status.LOBBY:
        return lobby(words, table)
    if not table.view or table.cut_short:
        return closed(words, table)
    people = [seat.name for seat in table.seats if seat.name is not None]
    if len(people) == 1 and not table.options.arranged:
        return _solo_line(words, table, people[0])
    hand = action_button(words, table, Action.HAND, Style.GREEN)
    return _table(words, table, table.view, urgent_buttons(words, table), hand)


def spectator_page(words: Words, table: TableView) -> Screen:
    """The table of a solo game, which is drawn only for someone who asks to see it."""
    if not table.view or table.cut_short:
        return closed(words, table)
    again = button(words("button-refresh"), custom_id(table.id, Action.SPECTATE), Style.GREEN)
    return _table(words, table, table.view, [], again)


def _solo_line(words: Words, table: TableView, name: str) -> Screen:
    facts = {
        "name": wording.person(words, name),
        "mode": wording.mode_name(words, table.options.rules.mode),
    }
    if not table.status.is_open:
        return screen(words("solo-played", **facts), row(more_button(words, table)), accent=None)
    watch = action_button(words, table, Action.SPECTATE) if table.server_id else None
    hand = action_button(words, table, Action.HAND, Style.GREEN)
    return screen(
        words("solo-playing", **facts), row(hand, watch, _join(words, table)), accent=None
    )


def _join(words: Words, table: TableView) -> Part | None:
    joinable = table.server_id and table.status.is_open and table.has_room
    return action_button(words, table, Action.JOIN) if joinable else None


def details(words: Words, table: TableView, *, seated: bool = False) -> Screen:
    """The page behind More, for players and spectators: all that the public messages leave out."""
    rules, is_open = table.options.rules, table.status.is_open
    joinable = table.server_id and is_open and table.has_room and not table.options.unlisted
    where = wording.address(table.server_id, table.channel_id)
    shuffle = button(words("button-fair-deal"), custom_id(table.id, Action.DETAILS, SHUFFLE))
    return screen(
        lines(
            f"**{wording.mode_name(words, rules.mode)}** · {phrases.goal(words, rules)}",
            small(table_terms(words, table)),
        ),
        lines(
            words("lobby-code", code=table.code) if joinable else None,
            small(where) if joinable and not table.options.private else None,
        ),
        row(
            action_button(words, table, Action.RULES),
            *slots.TABLE_BUTTONS(words, table),
            shuffle if table.view else None,
            action_button(words, table, Action.LEAVE)
            if seated and not table.view and is_open
            else None,
            action_button(words, table, Action.HAND, Style.GREEN)
            if seated and table.view
            else None,
        ),
        accent=None,
    )


def shuffle_page(words: Words, table: TableView) -> Screen:
    """What anyone needs to check that the deals are fair."""
    ended, names = table.ended, phrases.seat_names(words, table, _SHORT_NAME)
    drawn = [f"{name} {words.card(c)}" for name, c in zip(names, table.seat_cards, strict=False)]
    return screen(
        words("fair-about"),
        words("fair-hash", hand=table.hand_number, hash=table.seed_hash),
        words("fair-seed", hand=ended.hand_number, seed=ended.seed)
        if ended and ended.seed
        else None,
        small(words("board-seat-draw", cards=", ".join(drawn))) if drawn else None,
        row(button(words("button-back"), custom_id(table.id, Action.DETAILS))),
        accent=None,
    )


def _table(
    words: Words, table: TableView, view: SeatView, urgent: list[Part], first: Part
) -> Screen:
    names = phrases.seat_names(words, table, _SHORT_NAME)
    events = () if view.result else stories.since_last_turn(view)
    told = stories.of_turns(words, names, events, view.table)[-1:]
    return screen(
        seats.table_picture(words, Look(words.courts), table, view),
        lines(small(lines(*told)), _whose_turn(words, table, view, names), status(words, table)),
        row(*urgent),
        row(first, _join(words, table), more_button(words, table)),
        accent=None,
    )


def _whose_turn(words: Words, table: TableView, view: SeatView, names: list[str]) -> str:
    if view.seat_to_move is None:
        return words("board-hand-over")
    if table.waiting:
        return words("board-waiting")
    turn = words("board-turn", name=names[view.seat_to_move])
    if table.deadline:
        return f"{turn} {words('deadline', when=wording.timestamp(table.deadline))}"
    return turn
