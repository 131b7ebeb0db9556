"""Telling in words what the players did in their turns."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from cogs.framework.wording import filled, key
from rummy_bot.engine.cards import JOKER, Cards, without
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words

_LONGEST_STORY = 220
_MOST_STORIES = 7
_LONGEST_TARGET = 4  # A run of more cards than this is named by its ends.
_LAYING = (EventKind.MELD, EventKind.LAY_OFF, EventKind.SWAP, EventKind.REGROUP)
_CLAIMS = (EventKind.CLAIM, EventKind.BUY)
_NO_TURN = (EventKind.CUT_JOKER, EventKind.RESHUFFLE, *_CLAIMS)
_FROM_PILE = (EventKind.TAKE, *_CLAIMS)
_TURN_ENDS = (EventKind.DISCARD, EventKind.DONE, EventKind.PASS, EventKind.KNOCK, EventKind.BIG_GIN)
_Deed = tuple[Event, Cards]


def of_turns(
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

    A `brief` one, or a very long one, names no cards that were laid. Without `draws`, drawing
    goes unsaid.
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
        if not draws:
            turn = [deed for deed in turn if deed[0].kind is not EventKind.DRAW] or turn
            if turn[0][0].kind is EventKind.DRAW and any(e.kind in _CLAIMS for e, _ in deeds):
                continue  # A claim has come between this draw and the rest of its turn.
        done = _deeds(words, turn, brief)
        if len(done) > _LONGEST_STORY:
            done = _deeds(words, turn, brief=True)
        told.append(filled(words, "story", {"name": names[seat], "deeds": done}))
    return told


def in_short(words: Words, names: Sequence[str], view: SeatView) -> str:
    """The least that a player must know of what happened since their last turn: who opened,
    which cards were taken from the pile, and the last discard."""
    events = since_last_turn(view)
    first_melds: dict[int, Event] = {}
    for event in view.history:
        if event.kind is EventKind.MELD:
            first_melds.setdefault(event.seat, event)
    # Equal melds may be laid twice, so the events are compared by identity.
    opened = [names[e.seat] for e in events if e is first_melds.get(e.seat)]
    told = [words("story-opened", names=words.listing(opened), count=len(opened))] if opened else []
    taken = [event for event in events if event.kind in _FROM_PILE]
    thrown = [event for event in events if event.kind is EventKind.DISCARD]
    return " ".join([*told, *of_turns(words, names, taken + thrown[-1:], most=len(events))])


def _deeds(words: Words, turn: Iterable[_Deed], brief: bool) -> str:
    *first, last = dict.fromkeys(_deed(words, same, brief) for same in _joined(turn))
    return filled(words, "list-and", {"first": ", ".join(first), "last": last}) if first else last


def _with_targets(events: list[Event], table: Melds) -> list[_Deed]:
    """Pair each event with the meld that it added to, as that lay before.

    The melds are found by undoing the events from the last one back.
    """
    melds: dict[int | None, Cards] = {index: meld.cards for index, meld in enumerate(table)}
    deeds = []
    for event in reversed(events):
        cards = melds.get(event.meld, ())
        if event.kind is EventKind.REGROUP:
            melds = {}  # The history does not say how the table lay before a regrouping.
        elif event.kind is EventKind.LAY_OFF and cards:
            at_end = cards[-1:] == event.cards
            cards = melds[event.meld] = cards[:-1] if at_end else without(cards, event.cards)
        elif event.kind is EventKind.SWAP and cards:
            cards = melds[event.meld] = tuple(JOKER if (c,) == event.cards else c for c in cards)
        deeds.append((event, cards))
    return deeds[::-1]


def _joined(turn: Iterable[_Deed]) -> Iterator[list[_Deed]]:
    """Join consecutive melds into one event, and likewise consecutive layoffs on one meld."""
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
    if kind is EventKind.MELD:
        cards = "; ".join(words.cards(event.cards) for event, _ in same)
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
