"""The moves that a verb and its words can mean in a position."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice, product

from rummy_bot.engine.cards import JOKER, Card, Cards, card_of, without
from rummy_bot.engine.melds import SHORTEST, Meld, extensions, readings
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Claim, Discard, Knock, Lay, LayOff, Moves, Regroup, Swap, Take
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.player.hand_layout import melds_held
from rummy_bot.tables.player.offers import offers_for
from rummy_bot.tables.player.typed.cards import MOST_READINGS, Named, card_lists
from rummy_bot.tables.player.typed.vocabulary import Link, Verb, Word, is_empty

_BARE = (Verb.DRAW, Verb.TAKE, Verb.PASS, Verb.BIG_GIN, Verb.DONE, Verb.UNDO)
_ONTO_MELDS = (Verb.LAY_OFF, Verb.SWAP)
_PLAYS = (Verb.MELD, *_ONTO_MELDS, Verb.DISCARD, Verb.KNOCK, Verb.TAKE)

Reading = Moves | Refusal  # a refusal where the words are clear but name no move


def meanings(view: SeatView, turn: Turn, verb: Verb, words: Sequence[Word]) -> Iterator[Reading]:
    """`turn` is the draft after the earlier moves of the same list."""
    sources = {link for word in words for link in word.meanings & {Link.STOCK, Link.PILE}}
    words = [word for word in words if not word.meanings & sources]
    if sources and (verb in (Verb.DRAW, Verb.TAKE) or (verb is Verb.PLAY and is_empty(words))):
        verb = Verb.DRAW if Link.STOCK in sources else Verb.TAKE

    if verb is Verb.PLAY:
        for each in _PLAYS if words else ():
            yield from meanings(view, turn, each, words)
    elif is_empty(words) or _is_label(verb, words):
        yield from _alone(turn, verb)
    elif verb in _ONTO_MELDS:
        yield from islice(_onto_melds(turn, verb, words), MOST_READINGS)
    elif verb in (Verb.MELD, Verb.REGROUP):
        yield from islice(_melds(turn, verb, words), MOST_READINGS)
    elif verb is Verb.TAKE:
        yield from _takes(view, words)
    else:
        for named in _supplied(words, view.pile[:1] if verb is Verb.CLAIM else turn.hand):
            if len(named.cards) == 1:
                yield from _with_card(view, verb, named.cards[0])


def _is_label(verb: Verb, words: Sequence[Word]) -> bool:
    """Whether this is a label such as "Meld 48", "Lay off 2 cards" or "swap the joker"."""
    first, *more = (word for word in words if not is_empty([word]))
    if more:
        return False
    if verb is Verb.LAY_OFF:
        return first.number is not None and Link.CARDS in words[-1].meanings
    if verb is Verb.MELD:
        return first.number is not None and first.rank is None
    return verb is Verb.SWAP and Link.JOKER in first.meanings


def _alone(turn: Turn, verb: Verb) -> Iterator[Moves]:
    """A verb with no cards plays what its button plays with nothing selected."""
    if verb in _BARE:
        yield (read_move(verb),)
    elif verb in (Verb.MELD, *_ONTO_MELDS):
        groups = tuple(meld.cards for meld in melds_held(turn.hand, turn.rules))
        offers = offers_for(turn, (), groups)
        obvious = {Verb.MELD: offers.meld, Verb.LAY_OFF: offers.lay_off, Verb.SWAP: offers.swap}
        yield from (offer.moves for offer in obvious[verb])
    elif verb is Verb.CLAIM:
        yield (Claim(turn.seat),)
    elif verb is Verb.KNOCK and Knock in turn.rules.game.moves:
        # Before the draw any card will do, for the engine to say why not.
        yield (
            turn.rules.game.best_knock(turn) if turn.phase is Phase.PLAY else Knock(turn.hand[0]),
        )


def _with_card(view: SeatView, verb: Verb, card: Card) -> Iterator[Reading]:
    if verb is Verb.DISCARD:
        yield (Discard(card),)
    elif verb is Verb.KNOCK:
        yield (Knock(card),)
    elif verb is Verb.CLAIM:
        on_top = view.pile[:1] == (card,)
        yield (Claim(view.seat or 0),) if on_top else Refusal(TableCode.NOT_ON_PILE, card=card)


def _takes(view: SeatView, words: Sequence[Word]) -> Iterator[Reading]:
    """So many cards, or down to this card."""
    word, *more = (word for word in words if not is_empty([word]))
    if word.number is not None and not more:
        yield (Take(word.number),)
        return
    pile = view.pile[: view.rules.game.pile_reach]
    for named in _supplied(words, pile):
        if len(named.cards) == 1:
            depths = [depth for depth, card in enumerate(pile, 1) if card in named.cards]
            yield from ((Take(depth),) for depth in depths)
            if not depths:
                yield Refusal(TableCode.NOT_ON_PILE, card=named.cards[0])


def _supplied(words: Sequence[Word], held: Cards, *, as_meld: bool = False) -> Iterator[Named]:
    """The readings of these words, where a rank with no suit is any such card that is held."""
    for named in card_lists(words):
        if not named.ranks:
            yield named
            continue
        ranks = [card_of(rank, 0).rank for rank in named.ranks]
        if as_meld and not named.cards and len(ranks) < SHORTEST:
            # This is "kings" or "three kings".
            suits = len({card for card in held if card.rank == ranks[-1]})
            ranks = ranks[-1:] * (ranks[0] if ranks[1:] else suits or 1)
        choices = [
            combinations([card for card in held if card.rank == rank], ranks.count(rank))
            for rank in dict.fromkeys(ranks)
        ]
        for chosen in islice(product(*choices), MOST_READINGS):
            yield Named(named.cards + sum(chosen, ()), named.jokers_as)


def _melds(turn: Turn, verb: Verb, words: Sequence[Word]) -> Iterator[Reading]:
    parts: list[list[Word]] = [[]]
    for word in words:
        if Link.SLASH in word.meanings:
            parts.append([])
        else:
            parts[-1].append(word)
    if not (filled := [part for part in parts if not is_empty(part)]):
        return
    for lists in product(*(_supplied(part, turn.hand, as_meld=True) for part in filled)):
        try:
            melds = tuple(meld for named in lists for meld in _split(named, turn.rules))
        except Refusal as refusal:
            yield refusal
        else:
            yield tuple(map(Lay, melds)) if verb is Verb.MELD else (Regroup(melds),)


def _split(named: Named, rules: Rules) -> tuple[Cards, ...]:
    """One meld, or several that were typed one after another."""
    cards = named.cards
    if named.jokers_as:
        for meld in readings(cards, rules):
            if not without(named.jokers_as, _stood_for(meld)):
                return (meld.cards,)
        raise Refusal(TableCode.JOKER_CANNOT_BE, card=named.jokers_as)
    splits: dict[int, tuple[Cards, ...]] = {0: ()}
    for end in range(SHORTEST, len(cards) + 1):
        for start in sorted(splits):
            with suppress(Refusal):
                readings(cards[start:end], rules)
                splits[end] = (*splits[start], cards[start:end])
                break
    return splits.get(len(cards)) or (cards,)


def _stood_for(meld: Meld) -> Cards:
    suits = range(4) if meld.suit is None else (meld.suit,)
    places = (place for place, card in enumerate(meld.cards) if card == JOKER)
    return tuple(card_of(meld.rank_at(place), suit) for place in places for suit in suits)


def _onto_melds(turn: Turn, verb: Verb, words: Sequence[Word]) -> Iterator[Reading]:
    words = [word for word in words if not word.is_filler]
    ends = [word for word in words if word.meanings & {Link.LOW, Link.HIGH}]
    low = Link.LOW in ends[0].meanings if ends else None
    for cards, places in _cards_and_places(turn, [word for word in words if word not in ends]):
        for named in _supplied(cards, turn.hand):
            if verb is Verb.LAY_OFF and named.cards:
                yield from _layoffs(turn, named, places, low)
            elif len(named.cards) == 1:
                yield from _swaps(turn, named.cards[0], places)


def _cards_and_places(
    turn: Turn, words: Sequence[Word]
) -> Iterator[tuple[Sequence[Word], list[int] | None]]:
    """The cards' words and the melds that may be meant: by number, by their cards, or any."""
    yield words, None
    if words and (number := words[-1].number) is not None:
        yield words[:-1], [number - 1]
    # "to" may also join a range, so it is the last of these words that counts.
    ons = [place for place, word in enumerate(words) if Link.ON in word.meanings]
    if not ons:
        return
    cards, rest = words[: ons[-1]], words[ons[-1] + 1 :]
    while cards and Link.ON in cards[-1].meanings:
        cards = cards[:-1]
    if not rest:
        yield cards, None
    elif not rest[1:] and rest[0].number is not None:
        yield cards, [rest[0].number - 1]
    else:
        for named in card_lists(rest):
            if found := [n for n, meld in enumerate(turn.table) if _names(named, meld)]:
                yield cards, found


def _names(named: Named, meld: Meld) -> bool:
    ranks = {card.rank for card in meld.cards}
    return not without(named.cards, meld.cards) and ranks.issuperset(named.ranks)


def _layoffs(
    turn: Turn, named: Named, places: list[int] | None, low: bool | None
) -> Iterator[Reading]:
    """Each way to lay off all these cards, every one after those that it needs."""

    def ways(turn: Turn, card: Card) -> list[LayOff]:
        found = []
        for index, meld in enumerate(turn.table):
            longer = extensions(meld, card, turn.rules) if places is None or index in places else ()
            for end, after in enumerate(longer):
                as_named = not without(named.jokers_as, _stood_for(after))
                if as_named and (low is None or len(longer) == 1 or low == bool(end)):
                    found.append(LayOff(card, index, bool(end)))
        return found

    def chains(turn: Turn, cards: Cards, moves: Moves) -> Iterator[Reading]:
        if not cards:
            yield moves
            return
        card = next((card for card in cards if ways(turn, card)), None)
        if card is None:
            named_meld = (*moves, LayOff(cards[0], places[0])) if places else None
            yield named_meld or Refusal(TableCode.FITS_NOWHERE, card=cards[0])
            return
        for move in ways(turn, card):
            if allows(turn, move):
                yield from chains(step(turn, move), without(cards, (card,)), (*moves, move))
            else:
                yield (*moves, move)

    return chains(turn, named.cards, ())


def _swaps(turn: Turn, card: Card, places: list[int] | None) -> Iterator[Reading]:
    freeing = [n for n, meld in enumerate(turn.table) if card in _stood_for(meld)]
    if meant := [n for n in places or freeing if n in freeing] or places:
        yield from ((Swap(card, index),) for index in meant)
    else:
        yield Refusal(TableCode.SWAPS_NOWHERE, card=card)
