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
from cogs.transport.custom_ids import Do, custom_id
from renderers.scenes import SEAT_MARKS, Look
from rummy_bot.engine.view import View
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import Sight

_MOST_INVITED = 5


def board(words: Words, sight: Sight) -> Screen:
    if sight.status is Status.LOBBY:
        return _lobby(words, sight)
    if sight.view and sight.status in (Status.PLAYING, Status.FINISHED):
        return _table(words, sight, sight.view)
    return closed(words, sight)


def action(words: Words, sight: Sight, do: Do, style: Style = Style.GREY) -> Part:
    return button(words(f"button-{phrases.key(do)}"), custom_id(sight.id, do), style)


def terms(words: Words, sight: Sight) -> str:
    """What everyone should see before they play."""
    options = sight.options
    timer = words("timer", seconds=f"s{options.timer}")
    return lines(
        phrases.house_rules(words, options.rules),
        timer if sight.status is Status.LOBBY or sum(s.held for s in sight.seats) > 1 else None,
        words("lobby-trophy", trophy=plain(options.trophy)) if options.trophy else None,
    )


def lobby_text(words: Words, sight: Sight) -> str:
    options = sight.options
    seats = [f"- **{person(words, seat.name or '')}**" for seat in sight.seats]
    empty = words("lobby-empty-seat", level=words(f"level-{options.level}"))
    seats += [f"- {empty}"] * (options.seats - len(seats))
    more = options.grows and options.seats < options.rules.seats[-1]
    return lines(
        f"## {phrases.mode_name(words, options.rules.mode)}",
        words(
            "lobby-host", name=person(words, sight.host), goal=phrases.goal(words, options.rules)
        ),
        *seats,
        small(words("lobby-grows", most=options.rules.seats[-1])) if more else None,
        "\n" + terms(words, sight),
    )


def _lobby(words: Words, sight: Sight) -> Screen:
    where = phrases.address(sight.server_id, sight.channel_id)
    return screen(
        lobby_text(words, sight),
        lines(
            words("lobby-code", code=sight.code),
            None if sight.options.private else small(words("lobby-link", link=where)),
        ),
        row(
            action(words, sight, Do.JOIN, Style.BLUE),
            action(words, sight, Do.LEAVE),
            action(words, sight, Do.START, Style.GREEN),
        ),
        row(*(action(words, sight, do) for do in (Do.SETUP, Do.RULES, Do.VOICE))),
        member_menu(custom_id(sight.id, Do.INVITE), words("lobby-invite"), _MOST_INVITED),
    )


def begun_lobby(words: Words, sight: Sight) -> Screen:
    mode = phrases.mode_name(words, sight.options.rules.mode)
    return screen(
        words("lobby-begun", mode=mode), row(action(words, sight, Do.HAND)), accent=Accent.QUIET
    )


def _table(words: Words, sight: Sight, view: View) -> Screen:
    names = phrases.seat_names(words, sight)
    mode = phrases.mode_name(words, view.rules.mode)
    seats = [
        f"{SEAT_MARKS[seat]} **{name}** · {phrases.seat_state(words, view, seat)}"
        for seat, name in enumerate(names)
    ]
    on_server = bool(sight.server_id) and sight.status.is_open
    told = phrases.stories(words, names, phrases.since_last_turn(view)) if not view.result else []
    return screen(
        lines(
            f"### {words('board-title', mode=mode, hand=sight.hand)}",
            *seats,
            small(_introduction(words, sight, names)) if sight.hand == 1 else None,
        ),
        phrases.table_picture(words, Look(words.courts), view),
        lines(small(lines(*told)), _whose_turn(words, sight, view, names), votes(words, sight)),
        row(
            action(words, sight, Do.HAND, Style.GREEN),
            action(words, sight, Do.JOIN) if on_server and sight.has_room else None,
            action(words, sight, Do.RULES),
            action(words, sight, Do.VOICE) if on_server else None,
        ),
        small(
            lines(
                words("board-code", code=sight.code) if on_server else None,
                words("board-hash", hash=sight.seed_hash),
            )
        ),
    )


def _introduction(words: Words, sight: Sight, names: list[str]) -> str:
    drawn = (f"{name} {words.card(c)}" for name, c in zip(names, sight.seat_cards, strict=False))
    options = sight.options
    level = words("board-level", level=words(f"level-{options.level}"))
    computers = any(seat.name is None for seat in sight.seats)
    return lines(
        words("board-seat-draw", cards=", ".join(drawn)),
        phrases.goal(words, options.rules) + (f" {level}" if computers else ""),
        terms(words, sight),
    )


def _whose_turn(words: Words, sight: Sight, view: View, names: list[str]) -> str:
    if view.turn is None:
        return words("board-hand-over")
    if sight.waiting:
        return words("board-waiting")
    turn = words("board-turn", name=names[view.turn])
    if sight.deadline:
        return f"{turn} {words('deadline', when=phrases.timestamp(sight.deadline))}"
    return turn


def votes(words: Words, sight: Sight) -> str | None:
    voters = [person(words, seat.name or "") for seat in sight.seats if seat.wants_end]
    if not voters or not sight.status.is_open:
        return None
    return words(
        "end-votes", names=words.listing(voters), votes=len(voters), needed=sight.votes_needed
    )


def scoreboard(words: Words, sight: Sight) -> str:
    match, names = sight.match, phrases.seat_names(words, sight)
    return lines(
        *(
            f"{SEAT_MARKS[seat]} **{names[seat]}** · "
            + words("score-line", points=match.totals[seat], tokens=match.hands_won[seat])
            for seat in sorted(range(match.seats), key=lambda seat: match.places[seat])
        )
    )


def closed(words: Words, sight: Sight) -> Screen:
    begun = "yes" if sight.hand else "no"
    again = sight.view and any(seat.held for seat in sight.seats)
    return screen(
        words(f"closed-{sight.status}", begun=begun),
        scoreboard(words, sight) if sight.scores else None,
        row(action(words, sight, Do.REMATCH, Style.GREEN)) if again else None,
        accent=Accent.QUIET,
    )


def ping(words: Words, sight: Sight, user_id: int) -> Screen:
    ends = words("deadline", when=phrases.timestamp(sight.deadline)) if sight.deadline else ""
    return screen(
        f"{words('ping', mention=f'<@{user_id}>')} {ends}".strip(),
        row(action(words, sight, Do.HAND, Style.GREEN)),
        accent=Accent.GOLD,
    )
