"""Pieces of text that several messages share."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby

from cogs.framework.components import Picture, clipped
from renderers.scenes import Look, TableScene
from rummy_bot.engine.cards import JOKER, Card, Cards, card_of, without
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.melds import Meld, Melds
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules, Value
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView

_LONGEST_STORY = 220
_MOST_STORIES = 7
_LONGEST_NAME = 32  # as on Discord
_LONGEST_TARGET = 4  # cards; a longer run is named by its ends
_HOLLOW = str.maketrans("♠♥♦♣", "♤♡♢♧", "\ufe0e")
_LAYING = (EventKind.MELD, EventKind.LAY_OFF, EventKind.SWAP, EventKind.REGROUP)
_ZERO_WIDTH = "\u200b"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_DIRECTION_MARKS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_NO_TURN = (EventKind.CUT_JOKER, EventKind.RESHUFFLE, EventKind.CLAIM)
_TURN_ENDS = (EventKind.DISCARD, EventKind.DONE, EventKind.PASS, EventKind.KNOCK, EventKind.BIG_GIN)

_Deed = tuple[Event, Cards]


class _SpeltWords(Words):
    def card(self, card: Card) -> str:
        return self.card_name(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card_name, cards))


@cache
def spelt(words: Words) -> Words:
    """The same language with every card in words, for screen readers."""
    return _SpeltWords(words.language)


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


def filled(words: Words, name: str, texts: Mapping[str, object], **variables: str | int) -> str:
    """A message with texts that seldom recur, such as a hand. Only its frame is then cached."""
    return words(name, **{each: f"{{{each}}}" for each in texts}, **variables).format_map(texts)


def key(name: object) -> str:
    return str(name).lower().replace("_", "-")


def mode_name(words: Words, mode: Mode) -> str:
    return words(f"mode-{mode}")


def timestamp(seconds: float, style: str = "R") -> str:
    return f"<t:{int(seconds)}:{style}>"


def address(server_id: int, channel_id: int) -> str:
    return f"https://discord.com/channels/{server_id or '@me'}/{channel_id}"


def seat_names(words: Words, table: TableView, longest: int = _LONGEST_NAME) -> list[str]:
    """Where room is short, names are cut to the `longest`, and a robot marks the absent."""
    computers = [number for number, seat in enumerate(table.seats) if seat.name is None]
    names = []
    for number, seat in enumerate(table.seats):
        name = person(words, clipped(seat.name or "", longest))
        if seat.name is None:
            place = computers.index(number) + 1
            name = words("computer-numbered", number=place) if computers[1:] else words("computer")
            if len(name) > longest:
                name = words("computer-brief", number=place if computers[1:] else "")
        elif seat.away or not seat.held:
            said = words("seat-away" if seat.held else "seat-left", name=name)
            name = said if longest >= _LONGEST_NAME else f"🤖{name}"
        names.append(name)
    return names


def goal(words: Words, rules: Rules) -> str:
    if rules.most_hands == 1 or rules.length == "hand":
        return words("goal-hand")
    name = f"goal-{rules.length}{'-most-hands' if rules.most_hands else ''}"
    return words(name, target=rules.target, scoring=rules.scoring, hands=rules.most_hands)


def rule_label(words: Words, name: str, value: Value) -> str:
    if isinstance(value, bool):
        return words(f"rule-{key(name)}")
    return words(f"rule-{key(name)}", value=value)


@lru_cache(maxsize=4096)
def on_button(text: str) -> str:
    """Some phones draw the suits as emoji whatever we ask, and a black emoji vanishes on a grey
    button as a red one does on red. The hollow signs have no emoji."""
    return text.translate(_HOLLOW)


def meld_text(words: Words, meld: Meld) -> str:
    """Its cards, with what each joker in a run stands for."""

    def said(place: int, card: Card) -> str:
        if card != JOKER or meld.suit is None:
            return words.card(card)
        meant = words.card(card_of(meld.rank + place, meld.suit))
        if isinstance(words, _SpeltWords):
            return words("card-joker-as", card=meant)
        return f"{words.card(card)}({meant})"

    between = ", " if isinstance(words, _SpeltWords) else " "
    return between.join(said(place, card) for place, card in enumerate(meld.cards))


def meld_label(words: Words, index: int, meld: Meld) -> str:
    return f"{index + 1}: {on_button(meld_text(words, meld))}"


def stories(
    words: Words,
    names: Sequence[str],
    events: Iterable[Event],
    table: Melds = (),
    *,
    brief: bool = False,
    draws: bool = True,
    most: int = _MOST_STORIES,
) -> list[str]:
    """A sentence for each turn among these events. `table` is as the last of them left it.

    A `brief` one names no cards that were laid, and without `draws` drawing goes unsaid.
    """
    unsaid = (EventKind.TURN_UP, EventKind.DONE)
    deeds = [deed for deed in _with_targets(list(events), table) if deed[0].kind not in unsaid]
    turns = [
        (seat, alone, list(turn))
        for (seat, alone), turn in groupby(
            deeds, key=lambda deed: (deed[0].seat, deed[0].kind in _NO_TURN and deed[0].kind)
        )
    ]
    told = []
    for seat, alone, turn in turns[-most:]:
        if alone:
            card = words.cards(turn[0][0].cards[:1])
            told.append(words(f"event-{key(alone)}", name=names[seat], card=card))
            continue
        if not draws and turn[1:]:
            turn = [deed for deed in turn if deed[0].kind is not EventKind.DRAW] or turn
        said = dict.fromkeys(_deed(words, same, brief) for same in _joined(turn))
        *first, last = said
        listed = filled(words, "list-and", {"first": ", ".join(first), "last": last})
        done = clipped(listed if first else last, _LONGEST_STORY)
        told.append(filled(words, "story", {"name": names[seat], "deeds": done}))
    return told


def _with_targets(events: list[Event], table: Melds) -> list[_Deed]:
    """Each event with the meld that it added to as that lay before, by playing them backwards."""
    melds: dict[int | None, Cards] = {index: meld.cards for index, meld in enumerate(table)}
    deeds = []
    for event in reversed(events):
        cards = melds.get(event.meld, ())
        if event.kind is EventKind.REGROUP:
            melds = {}  # nothing says how the table lay before it
        elif event.kind is EventKind.LAY_OFF and cards:
            at_end = cards[-1:] == event.cards
            cards = melds[event.meld] = cards[:-1] if at_end else without(cards, event.cards)
        elif event.kind is EventKind.SWAP and cards:
            cards = melds[event.meld] = tuple(JOKER if (c,) == event.cards else c for c in cards)
        deeds.append((event, cards))
    return deeds[::-1]


def _joined(turn: Iterable[_Deed]) -> Iterator[list[_Deed]]:
    """Melds laid one after another are told together, and so are layoffs on one meld."""
    for _, same in groupby(
        turn, lambda d: (d[0].kind, d[0].meld if d[0].kind is not EventKind.MELD else None)
    ):
        yield list(same)


def _deed(words: Words, same: list[_Deed], brief: bool) -> str:
    kind, onto = same[0][0].kind, same[0][1]
    if brief and kind in _LAYING:
        return words(f"deed-{key(kind)}-brief")
    played = [card for event, _ in same for card in event.cards]
    cards = words.cards(played)
    if brief and len(played) > _LONGEST_TARGET:
        cards = words("panel-cards", count=len(played))
    if kind is EventKind.MELD:
        cards = ", ".join(words.cards(event.cards) for event, _ in same)
    if len(onto) > _LONGEST_TARGET:
        meld = f"{words.card(onto[0])}…{words.card(onto[-1])}"
    else:
        meld = words.cards(onto)
    known = "yes" if onto else "no"
    texts = {"cards": cards, "meld": meld}
    return filled(words, f"deed-{key(kind)}", texts, known=known, count=len(played))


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


def table_picture(words: Words, look: Look, view: SeatView) -> Picture:
    return Picture(table_scene(look, view), table_text(words, view).replace("\n", " "))


def table_scene(look: Look, view: SeatView, melds: Melds | None = None) -> TableScene:
    melds = view.table if melds is None else melds
    changed = frozenset(index for index, meld in enumerate(melds) if meld not in view.seen_table)
    top = view.pile[0] if view.pile else None
    spread = view.pile[::-1] if view.rules.spec.spread_pile else ()
    return TableScene(look, view.stock, view.rules.has_pile, top, melds, changed, spread)


def table_text(words: Words, view: SeatView, melds: Melds | None = None) -> str:
    melds = view.table if melds is None else melds
    said = [words("alt-stock", cards=view.stock)]
    shown = view.pile if view.rules.spec.spread_pile else view.pile[:1]
    said += [filled(words, "alt-pile", {"card": words.cards(shown)})] if shown else []
    said += [_numbered(words, number, meld) for number, meld in enumerate(melds, 1)]
    return "\n".join(said)


@lru_cache(maxsize=4096)
def _numbered(words: Words, number: int, meld: Meld) -> str:
    return filled(words, "alt-meld", {"meld": number, "cards": meld_text(words, meld)})
