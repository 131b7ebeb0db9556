"""The melds, layoffs and swaps that some typed words can mean."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product

from rummy_bot.engine.cards import Card, Cards, without
from rummy_bot.engine.melds import LONGEST_RUN, SHORTEST, Meld, extensions, readings
from rummy_bot.engine.modes import tried
from rummy_bot.engine.moves import Lay, LayOff, Moves, Regroup, Swap
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.player.typed.budget import MOVE, Budget
from rummy_bot.tables.player.typed.cards import Named, card_lists, held_lists
from rummy_bot.tables.player.typed.refusals import TypedCode
from rummy_bot.tables.player.typed.vocabulary import Link, Verb, Word, is_empty

Reading = Moves | Refusal
"""A reading is a refusal where the words are clear, but name no move."""


def new_melds(turn: Turn, verb: Verb, words: Sequence[Word], budget: Budget) -> Iterator[Reading]:
    parts = (list(part) for slash, part in groupby(words, _is_slash) if not slash)
    choices = [
        [
            _melds_in(named, turn.rules, budget)
            for named in held_lists(part, turn.hand, budget, as_melds=True)
        ]
        for part in parts
        if not is_empty(part)
    ]
    for chosen in product(*choices) if choices else ():
        budget.spend(len(chosen))
        melds = tuple(meld for each in chosen if not isinstance(each, Refusal) for meld in each)
        moves = tuple(map(Lay, melds)) if verb is Verb.MELD else (Regroup(melds),)
        yield next((each for each in chosen if isinstance(each, Refusal)), moves)


def _is_slash(word: Word) -> bool:
    return Link.SLASH in word.links


def _melds_in(named: Named, rules: Rules, budget: Budget) -> tuple[Cards, ...] | Refusal:
    """The cards as one meld, or as several that were typed one after another."""
    if not (cards := named.cards):
        return Refusal(TypedCode.NO_SUCH_CARD)
    if named.jokers_as:
        budget.spend(MOVE)
        try:
            fitting = (meld for meld in readings(cards, rules) if _is_as_named(meld, named))
        except Refusal as refusal:
            return refusal
        meld = next(fitting, None)
        return (meld.cards,) if meld else Refusal(TypedCode.JOKER_CANNOT_BE, card=named.jokers_as)
    splits: dict[int, tuple[Cards, ...]] = {0: ()}
    for end in range(SHORTEST, len(cards) + 1):
        for start in range(max(0, end - LONGEST_RUN), end - SHORTEST + 1):
            if start in splits:
                budget.spend(MOVE)
                with suppress(Refusal):
                    readings(cards[start:end], rules)
                    splits[end] = (*splits[start], cards[start:end])
                    break
    return splits.get(len(cards)) or (cards,)


def _is_as_named(meld: Meld, named: Named) -> bool:
    return not named.jokers_as or not without(named.jokers_as, meld.stood_for)


def onto_melds(turn: Turn, verb: Verb, words: Sequence[Word], budget: Budget) -> Iterator[Reading]:
    """The layoffs or swaps, whichever the verb asks for."""
    ends = [word for word in words if word.links & {Link.LOW, Link.HIGH}]
    low = Link.LOW in ends[0].links if ends else None
    words = [word for word in words if not word.is_small and not word.links & {Link.LOW, Link.HIGH}]
    for cards, places in _cards_and_places(turn, words, budget):
        for named in held_lists(cards, turn.hand, budget):
            if not named.cards:
                yield Refusal(TypedCode.NO_SUCH_CARD)
            elif verb is Verb.LAY_OFF:
                yield from _layoffs(turn, named, places, low, budget)
            elif len(named.cards) == 1:
                budget.spend(len(turn.table))
                yield from _swaps(turn, named.cards[0], places)


def _cards_and_places(
    turn: Turn, words: Sequence[Word], budget: Budget
) -> Iterator[tuple[Sequence[Word], list[int] | None]]:
    """The cards' words and the melds that may be meant: by number, by their cards, or any."""
    yield words, None
    if words and (number := words[-1].number) is not None:
        yield words[:-1], [number - 1]
    # "to" may also join a range, so it is the last of these words that counts.
    ons = [place for place, word in enumerate(words) if Link.ON in word.links]
    if not ons:
        return
    cards, rest = words[: ons[-1]], words[ons[-1] + 1 :]
    while cards and Link.ON in cards[-1].links:
        cards = cards[:-1]
    if not rest:
        yield cards, None
    elif not rest[1:] and rest[0].number is not None:
        yield cards, [rest[0].number - 1]
    else:
        for named in card_lists(rest, budget):
            budget.spend(len(turn.table))
            if found := [n for n, meld in enumerate(turn.table) if _describes(named, meld)]:
                yield cards, found


def _describes(named: Named, meld: Meld) -> bool:
    ranks = {card.rank for card in meld.cards}
    return not without(named.cards, meld.cards) and all(each.rank in ranks for each in named.ranks)


def _layoffs(
    turn: Turn, named: Named, places: list[int] | None, low: bool | None, budget: Budget
) -> Iterator[Reading]:
    """Each way to lay off all these cards. A card that makes room for another goes first."""

    def ways(turn: Turn, card: Card) -> list[LayOff]:
        budget.spend(1 + len(turn.table) // 4)
        found = []
        for index, meld in enumerate(turn.table):
            longer = extensions(meld, card, turn.rules) if places is None or index in places else ()
            for end, extended in enumerate(longer):
                is_at_named_end = low is None or len(longer) == 1 or low == bool(end)
                if is_at_named_end and _is_as_named(extended, named):
                    found.append(LayOff(card, index, bool(end)))
        return found

    def chains(turn: Turn, cards: Cards, moves: Moves) -> Iterator[Reading]:
        if not cards:
            yield moves
        elif fitting := next(filter(None, (ways(turn, card) for card in cards)), None):
            for move in fitting:
                budget.spend(MOVE)
                if later := tried(turn, (move,)):
                    yield from chains(later, without(cards, (move.card,)), (*moves, move))
                else:
                    yield (*moves, move)
        elif places or turn.phase is not Phase.PLAY:
            # The engine has the better reason, such as that the player must draw first.
            yield (*moves, LayOff(cards[0], places[0] if places else 0))
        else:
            yield Refusal(TableCode.FITS_NOWHERE, card=cards[0])

    return chains(turn, named.cards, ())


def _swaps(turn: Turn, card: Card, places: list[int] | None) -> Iterator[Reading]:
    freeing = [n for n, meld in enumerate(turn.table) if card in meld.stood_for]
    if meant := [n for n in places or freeing if n in freeing] or places:
        yield from ((Swap(card, index),) for index in meant)
    else:
        yield Refusal(TableCode.SWAPS_NOWHERE, card=card)
