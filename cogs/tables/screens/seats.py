"""The people at a table, as its pictures show them and as their alt texts say."""

from dataclasses import replace

from cogs.framework.components import Picture, lines
from cogs.framework.portraits import portrait
from cogs.tables.screens import phrases
from cogs.tables.screens.modes import screens_of
from renderers.scenes import LobbyScene, Look, Portrait, SeatScene, TableScene
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def portraits(words: Words, table: TableView) -> list[Portrait]:
    """A portrait for each seat. Someone who has left keeps their place in the picture."""
    count = sum(seat.name is None for seat in table.seats)
    computers = iter(_computers(words, table.options.level, count))
    return [
        next(computers) if seat.name is None else portrait(words, seat.user_id, seat.name)
        for seat in table.seats
    ]


def _computers(words: Words, level: Level, count: int) -> list[Portrait]:
    return [Portrait(name, level=level) for name in phrases.computer_names(words, level, count)]


def lobby_picture(words: Words, table: TableView) -> Picture:
    """The lobby's picture.

    A lobby that grows shows one free chair, and any other shows computers in its free chairs.
    """
    seated = tuple(portraits(words, table))
    guests = zip(table.invited_ids, table.invited, strict=True)
    invited = tuple(portrait(words, user_id, name) for user_id, name in guests)
    spare = max(0, table.expected_seats - len(seated) - len(invited))
    computers = () if table.options.grows else _computers(words, table.options.level, spare)
    free = max(spare, table.has_room) if table.options.grows else 0
    scene = LobbyScene(seated, invited, tuple(computers), free, words("picture-invited"))
    said = [words("alt-seated", names=words.listing(phrases.seat_names(words, table)))]
    if invited:
        said.append(words("alt-invited", names=words.listing(who.name for who in invited)))
    if computers:
        said.append(words("alt-computers", count=len(computers)))
    return Picture(scene, " ".join(said))


def table_picture(words: Words, look: Look, table: TableView, view: SeatView) -> Picture:
    scene = table_scene(words, look, table, view)
    alt = lines(
        f"{scene.caption}." if scene.caption else None,
        seats_text(words, table, view),
        goals_text(words, view),
        phrases.table_text(words, view),
    )
    return Picture(scene, alt.replace("\n", " "))


def table_scene(
    words: Words, look: Look, table: TableView, view: SeatView, melds: Melds | None = None
) -> TableScene:
    """The table with its seats. `melds` stand in for the view's while they are being rearranged."""
    seats = tuple(
        SeatScene(
            who,
            cards=view.counts[number],
            total=table.match.totals[number],
            to_move=number == view.seat_to_move,
            laid=_laid(view, number),
            opened=_has_opened(view, number),
            absent=seat.name is not None and (seat.away or not seat.held),
            called=words("picture-you") if number == view.seat else "",
        )
        for number, (seat, who) in enumerate(zip(table.seats, portraits(words, table), strict=True))
    )
    is_match = not (table.lesson or table.exercise)
    caption = _caption(words, table.hand_number, view.match.hands_left) if is_match else ""
    goals = screens_of(view.rules.mode).goals(words, view)
    scene = phrases.table_scene(look, view, melds)
    return replace(scene, seats=seats, caption=caption, goals=goals)


def goals_text(words: Words, view: SeatView) -> str | None:
    goals = screens_of(view.rules.mode).goals(words, view)
    said = [words("alt-goal-made", goal=goal.label) if goal.made else goal.label for goal in goals]
    return words("alt-goals", goals=", ".join(said)) if goals else None


def seats_text(words: Words, table: TableView, view: SeatView) -> str:
    """What the picture says of the seats, with a line for each."""
    said = []
    for seat, name in enumerate(phrases.seat_names(words, table)):
        facts = [
            words("alt-seat-cards", cards=view.counts[seat]),
            words("points", points=table.match.totals[seat]),
            words("alt-seat-laid", points=view.laid[seat]) if _laid(view, seat) else "",
            words("alt-seat-opened") if _has_opened(view, seat) else "",
            words("alt-seat-to-move") if seat == view.seat_to_move else "",
        ]
        said.append(f"{name}: {', '.join(filter(None, facts))}.")
    return lines(*said)


def _laid(view: SeatView, seat: int) -> int:
    """The points that the seat has laid in this hand.

    They are 0 once it is over, because the total then includes them.
    """
    return view.laid[seat] if view.laid and not view.result else 0


def _has_opened(view: SeatView, seat: int) -> bool:
    return bool(view.rules.opening or view.rules.clean_run or view.contract) and seat in view.opened


def _caption(words: Words, hand: int, hands_left: int | None) -> str:
    if hands_left is None:
        return words("picture-hand", hand=hand)
    return words("picture-hand-of", hand=hand, last=hand + hands_left - 1)
