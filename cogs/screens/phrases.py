"""Pieces of text that several messages share."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from cogs.transport.components import Picture, clipped
from renderers.scenes import Look, TableScene
from rummy_bot.engine.cards import JOKER, Card, card_of
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.melds import Meld, Melds
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules, Value
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView

_LONGEST_STORY = 220
_MOST_STORIES = 7
_ZERO_WIDTH = "\u200b"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_DIRECTION_MARKS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_NO_TURN = (EventKind.CUT_JOKER, EventKind.RESHUFFLE, EventKind.CLAIM)
_TURN_ENDS = (EventKind.DISCARD, EventKind.DONE, EventKind.PASS, EventKind.KNOCK, EventKind.BIG_GIN)


class Markup(str):
    """A refusal's figure that is our own markup, such as a channel's mention."""

    __slots__ = ()


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """What someone wrote, on one line and unable to format, mention or link."""
    visible = re.sub(r"[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]", " ", text)
    escaped = re.sub(r"([\\*_~`|>#\[\]-])", r"\\\1", " ".join(visible.split()))
    unlisted = re.sub(r"^(\d+)\.", r"\1\\.", escaped)
    return isolated(re.sub(r"([@<:]|\.(?=\S))", rf"\1{_ZERO_WIDTH}", unlisted))


def isolated(text: str) -> str:
    """Text that reads from right to left, fenced in so that it can't reorder its neighbours.

    `plain` does this already. Call it for a name in a label, which needs no escaping.
    """
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        return f"\u2068{_DIRECTION_MARKS.sub('', text)}\u2069"
    return _DIRECTION_MARKS.sub("", text)


def person(words: Words, name: str) -> str:
    return plain(name) or words("someone")


def explain(words: Words, refusal: Refusal) -> str:
    def said(value: object) -> str | int:
        match value:
            case Card():
                return words.card(value)
            case Mode():
                return mode_name(words, value)
            case tuple():
                return words.cards(value)
            case int() | Markup():
                return value
            case list():
                return words.listing(words(key) for key in value)
        return plain(str(value))

    figures = {name: said(value) for name, value in refusal.figures.items()}
    return words(f"refusal-{key(refusal.code)}", **figures)


def key(name: object) -> str:
    return str(name).lower().replace("_", "-")


def mode_name(words: Words, mode: Mode) -> str:
    return words(f"mode-{mode}")


def timestamp(seconds: float, style: str = "R") -> str:
    return f"<t:{int(seconds)}:{style}>"


def address(server_id: int, channel_id: int) -> str:
    return f"https://discord.com/channels/{server_id or '@me'}/{channel_id}"


def seat_names(words: Words, table: TableView) -> list[str]:
    computers = [number for number, seat in enumerate(table.seats) if seat.name is None]
    names = []
    for number, seat in enumerate(table.seats):
        if seat.name is None:
            place = computers.index(number) + 1
            names.append(
                words("computer-numbered", number=place) if computers[1:] else words("computer")
            )
        elif seat.held and not seat.away:
            names.append(person(words, seat.name))
        else:
            names.append(
                words("seat-away" if seat.held else "seat-left", name=person(words, seat.name))
            )
    return names


def seat_state(words: Words, view: SeatView, seat: int) -> str:
    state = words("seat-state", cards=view.counts[seat], points=view.match.totals[seat])
    return words("seat-opened", state=state) if seat in view.opened else state


def goal(words: Words, rules: Rules) -> str:
    if rules.most_hands == 1 or rules.length == "hand":
        return words("goal-hand")
    name = f"goal-{rules.length}{'-most-hands' if rules.most_hands else ''}"
    return words(name, target=rules.target, scoring=rules.scoring, hands=rules.most_hands)


def rule_label(words: Words, name: str, value: Value) -> str:
    if isinstance(value, bool):
        label = words(f"rule-{key(name)}")
        return label if value else words("rule-off", rule=label)
    return words(f"rule-{key(name)}", value=value)


def house_rules(words: Words, rules: Rules) -> str:
    if labels := [rule_label(words, name, value) for name, value in rules.differences().items()]:
        return words("house-rules", rules=" · ".join(labels))
    return words("house-rules-none")


def meld_text(words: Words, meld: Meld) -> str:
    """Its cards, with what each joker in a run stands for."""

    def said(place: int, card: Card) -> str:
        if card != JOKER or meld.suit is None:
            return words.card(card)
        return f"{words.card(card)}({words.card(card_of(meld.rank + place, meld.suit))})"

    return " ".join(said(place, card) for place, card in enumerate(meld.cards))


def stories(words: Words, names: Sequence[str], events: Iterable[Event]) -> list[str]:
    """A sentence for each turn among these events."""
    told, events = [], [event for event in events if event.kind is not EventKind.TURN_UP]
    for (seat, alone), turn in groupby(
        events, key=lambda e: (e.seat, e.kind in _NO_TURN and e.kind)
    ):
        deeds = [_deed(words, events) for events in _joined(turn)]
        if alone:
            told.append(words(f"event-{key(alone)}", name=names[seat], card=deeds[0]))
        elif deeds:
            said = clipped(words.listing(deeds), _LONGEST_STORY)
            told.append(words("story", name=names[seat], deeds=said))
    return told[-_MOST_STORIES:]


def _joined(turn: Iterable[Event]) -> Iterator[list[Event]]:
    """Melds laid one after another are told together, and so are layoffs on one meld."""
    for _, same in groupby(
        turn, lambda e: (e.kind, e.meld if e.kind is not EventKind.MELD else None)
    ):
        if (events := list(same))[0].kind is not EventKind.DONE:
            yield events


def _deed(words: Words, events: list[Event]) -> str:
    event = events[-1]
    cards = (", " if event.kind is EventKind.MELD else " ").join(
        words.cards(e.cards) for e in events
    )
    if event.kind in _NO_TURN:
        return cards
    meld = (event.meld or 0) + 1
    return words(f"deed-{key(event.kind)}", cards=cards, meld=meld, count=len(cards.split()))


def since_last_turn(view: SeatView) -> tuple[Event, ...]:
    """What has happened since the seat's last turn; for a spectator, the last round."""
    seat = view.seat_to_move if view.seat is None else view.seat
    told: list[Event] = []
    for event in reversed(view.history):
        if event.seat == seat and event.kind in _TURN_ENDS:
            break
        # A draw is public at once, but reads better with the rest of its turn.
        unfinished = event.kind is EventKind.DRAW and event.seat == view.seat_to_move
        if not unfinished:
            told.append(event)
    return tuple(reversed(told))


def table_picture(words: Words, look: Look, view: SeatView, melds: Melds | None = None) -> Picture:
    melds = view.table if melds is None else melds
    changed = frozenset(index for index, meld in enumerate(melds) if meld not in view.seen_table)
    top = view.pile[0] if view.pile else None
    said = [words("alt-stock", cards=view.stock)]
    said += [words("alt-pile", card=words.card(top))] if top else []
    said += [words("alt-meld", meld=n, cards=meld_text(words, m)) for n, m in enumerate(melds, 1)]
    scene = TableScene(look, view.stock, view.rules.has_pile, top, melds, changed)
    return Picture(scene, " ".join(said))
