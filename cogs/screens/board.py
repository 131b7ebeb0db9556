"""The public messages of a table: its lobby, the table itself, and how it closed."""

from cogs.screens import phrases
from cogs.screens.phrases import person, plain
from cogs.transport.components import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    lines,
    member_menu,
    row,
    screen,
    small,
)
from cogs.transport.custom_ids import Action, custom_id
from renderers.scenes import SEAT_MARKS, Look
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import TableView

_MOST_INVITED = 5


def board(words: Words, table: TableView) -> Screen:
    if table.status is Status.LOBBY:
        return _lobby(words, table)
    if table.view and table.status in (Status.PLAYING, Status.FINISHED):
        return _table(words, table, table.view)
    return closed(words, table)


def action_button(
    words: Words, table: TableView, action: Action, style: Style = Style.GREY
) -> Part:
    return button(words(f"button-{phrases.key(action)}"), custom_id(table.id, action), style)


def terms(words: Words, table: TableView) -> str:
    """What everyone should see before they play."""
    options = table.options
    timer = words("timer", seconds=f"s{options.timer}")
    return lines(
        phrases.house_rules(words, options.rules),
        timer if table.status is Status.LOBBY or sum(s.held for s in table.seats) > 1 else None,
        words("lobby-trophy", trophy=plain(options.trophy)) if options.trophy else None,
    )


def lobby_text(words: Words, table: TableView) -> str:
    options = table.options
    seats = [f"- **{person(words, seat.name or '')}**" for seat in table.seats]
    empty = words("lobby-empty-seat", level=words(f"level-{options.level}"))
    seats += [f"- {empty}"] * (options.seats - len(seats))
    more = options.grows and options.seats < options.rules.seats[-1]
    return lines(
        f"## {phrases.mode_name(words, options.rules.mode)}",
        words(
            "lobby-host", name=person(words, table.host), goal=phrases.goal(words, options.rules)
        ),
        *seats,
        small(words("lobby-grows", most=options.rules.seats[-1])) if more else None,
        "\n" + terms(words, table),
    )


def _lobby(words: Words, table: TableView) -> Screen:
    where = phrases.address(table.server_id, table.channel_id)
    return screen(
        lobby_text(words, table),
        lines(
            words("lobby-code", code=table.code),
            None if table.options.private else small(words("lobby-link", link=where)),
        ),
        row(
            action_button(words, table, Action.JOIN, Style.BLUE),
            action_button(words, table, Action.LEAVE),
            action_button(words, table, Action.START, Style.GREEN),
        ),
        row(
            *(
                action_button(words, table, action)
                for action in (Action.SETUP, Action.RULES, Action.VOICE)
            )
        ),
        member_menu(custom_id(table.id, Action.INVITE), words("lobby-invite"), _MOST_INVITED),
    )


def begun_lobby(words: Words, table: TableView) -> Screen:
    mode = phrases.mode_name(words, table.options.rules.mode)
    return screen(
        words("lobby-begun", mode=mode),
        row(action_button(words, table, Action.HAND)),
        accent=Accent.QUIET,
    )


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


def votes(words: Words, table: TableView) -> str | None:
    voters = [person(words, seat.name or "") for seat in table.seats if seat.wants_end]
    if not voters or not table.status.is_open:
        return None
    return words(
        "end-votes", names=words.listing(voters), votes=len(voters), needed=table.votes_needed
    )


def scoreboard(words: Words, table: TableView) -> str:
    match, names = table.match, phrases.seat_names(words, table)
    return lines(
        *(
            f"{SEAT_MARKS[seat]} **{names[seat]}** · "
            + words("score-line", points=match.totals[seat], tokens=match.hands_won[seat])
            for seat in sorted(range(match.seats), key=lambda seat: match.places[seat])
        )
    )


def closed(words: Words, table: TableView) -> Screen:
    begun = "yes" if table.hand_number else "no"
    again = table.view and any(seat.held for seat in table.seats)
    return screen(
        words(f"closed-{table.status}", begun=begun),
        scoreboard(words, table) if table.scores else None,
        row(action_button(words, table, Action.REMATCH, Style.GREEN)) if again else None,
        accent=Accent.QUIET,
    )


def ping(words: Words, table: TableView, user_id: int) -> Screen:
    ends = words("deadline", when=phrases.timestamp(table.deadline)) if table.deadline else ""
    return screen(
        f"{words('ping', mention=f'<@{user_id}>')} {ends}".strip(),
        row(action_button(words, table, Action.HAND, Style.GREEN)),
        accent=Accent.GOLD,
    )
