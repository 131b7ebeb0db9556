"""The moves that a verb and its words can mean in a position."""

from collections.abc import Iterator, Sequence

from rummy_bot.engine.cards import ACE, Card
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import BigGin, Claim, Discard, Knock, Take
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.tables.player.hand_layout import melds_held
from rummy_bot.tables.player.offers import offers_for
from rummy_bot.tables.player.typed.budget import SEARCH, Budget
from rummy_bot.tables.player.typed.cards import held_lists
from rummy_bot.tables.player.typed.laying import Reading, new_melds, onto_melds
from rummy_bot.tables.player.typed.refusals import TypedCode
from rummy_bot.tables.player.typed.vocabulary import Link, Verb, Word, is_empty, mentions

_NEED_NO_CARDS = (Verb.DRAW, Verb.TAKE, Verb.PASS, Verb.BIG_GIN, Verb.DONE, Verb.UNDO)
_ONTO_MELDS = (Verb.LAY_OFF, Verb.SWAP)
_ONTO_TABLE = (Verb.MELD, *_ONTO_MELDS)
_ONTO_PILE = (Verb.DISCARD, Verb.KNOCK, Verb.GIN)
_HIGHEST_NUMBER_WORD = 10


def meanings(
    view: SeatView, turn: Turn, verb: Verb, words: Sequence[Word], budget: Budget
) -> Iterator[Reading]:
    """The moves that a clause may mean.

    `turn` is the draft after the earlier moves of the same list.
    """
    verbs, words = _narrowed(verb, words)
    for each in verbs:
        if is_empty(words) or (verb is not Verb.PLAY and _is_label(each, words)):
            yield from _alone(turn, each, budget)
        elif each in _ONTO_MELDS:
            yield from onto_melds(turn, each, words, budget)
        elif each in (Verb.MELD, Verb.REGROUP):
            yield from new_melds(turn, each, words, budget)
        elif each is Verb.TAKE:
            yield from _takes(view, words, budget)
        elif each in (Verb.CLAIM, *_ONTO_PILE):
            held = view.pile[:1] if each is Verb.CLAIM else turn.hand
            for named in held_lists(words, held, budget):
                if not named.cards:
                    yield Refusal(TypedCode.NO_SUCH_CARD)
                elif len(named.cards) == 1:
                    yield _with_card(view, turn, each, named.cards[0])


def _narrowed(verb: Verb, words: Sequence[Word]) -> tuple[Sequence[Verb], Sequence[Word]]:
    """The verbs that fit a mention of the stock or the pile, and the words without that mention.

    "Lay" and "put" discard only if the pile is named, because a discard can't be undone.
    """
    stock, pile = mentions(words, Link.STOCK), mentions(words, Link.PILE)
    if not stock and not pile:
        if verb is Verb.PLAY:
            return () if is_empty(words) else _ONTO_TABLE, words
        return (verb,), words
    rest = [word for word in words if not word.links & {Link.STOCK, Link.PILE, Link.ON}]
    verbs: list[Verb] = []
    if stock != pile and not (verb is Verb.PLAY and mentions(words, Link.ON)):
        if verb in (Verb.DRAW, Verb.TAKE, Verb.PLAY):
            verbs.append(Verb.DRAW if stock else Verb.TAKE)
        elif verb is Verb.CLAIM and pile:
            verbs.append(verb)
    if not stock and not mentions(words, Link.FROM) and verb in (Verb.PLAY, *_ONTO_PILE):
        verbs.append(Verb.DISCARD if verb is Verb.PLAY else verb)
    return verbs, rest


def _is_label(verb: Verb, words: Sequence[Word]) -> bool:
    """Whether this is a label such as "Meld 48", "Lay off 2 cards" or "swap the joker"."""
    first, *more = (word for word in words if not word.may_be_small)
    if more:
        return False
    if verb is Verb.LAY_OFF:
        return first.number is not None and Link.CARDS in words[-1].links
    if verb is Verb.MELD:
        return first.number is not None and first.rank is None
    return verb is Verb.SWAP and Link.JOKER in first.links


def _alone(turn: Turn, verb: Verb, budget: Budget) -> Iterator[Reading]:
    """A verb with no cards plays what its button plays with nothing selected."""
    if verb in _NEED_NO_CARDS:
        yield (read_move(verb),)
    elif verb in _ONTO_TABLE:
        budget.spend(SEARCH)
        groups = tuple(meld.cards for meld in melds_held(turn.hand, turn.rules, turn.melds_due))
        offers = offers_for(turn, (), groups)
        obvious = {Verb.MELD: offers.meld, Verb.LAY_OFF: offers.lay_off, Verb.SWAP: offers.swap}
        yield from (offer.moves for offer in obvious[verb])
    elif verb is Verb.CLAIM:
        yield (Claim(turn.seat),)
    elif verb is Verb.GIN and allows(turn, BigGin()):
        yield (BigGin(),)
    elif verb in (Verb.KNOCK, Verb.GIN):
        if Knock not in turn.rules.game.moves or not turn.hand:
            yield Refusal(RuleCode.NOT_IN_THIS_GAME)
            return
        # Before the draw any card will do, for the engine to say why it can't knock yet.
        card = turn.rules.game.best_knock(turn).card if turn.phase is Phase.PLAY else turn.hand[0]
        yield _gin(turn, card) if verb is Verb.GIN else (Knock(card),)


def _with_card(view: SeatView, turn: Turn, verb: Verb, card: Card) -> Reading:
    if verb is Verb.GIN:
        return _gin(turn, card)
    if verb is not Verb.CLAIM:
        return (Discard(card) if verb is Verb.DISCARD else Knock(card),)
    on_top = view.pile[:1] == (card,)
    return (Claim(turn.seat),) if on_top else Refusal(TypedCode.NOT_ON_PILE, card=card)


def _gin(turn: Turn, card: Card) -> Reading:
    """The moves for a typed "gin".

    The engine has only the knock, and would accept one that leaves deadwood.
    """
    if allows(turn, Knock(card)) and (points := deadwood(mask_of(turn.hand) ^ 1 << card)):
        return Refusal(TypedCode.NOT_GIN, points=points)
    return (Knock(card),)


def _takes(view: SeatView, words: Sequence[Word], budget: Budget) -> Iterator[Reading]:
    """The takes that the words may mean.

    A number counts cards in "take 3 cards", names one in "take the 3", and otherwise may do either.
    """
    place, *more = (n for n, word in enumerate(words) if not word.may_be_small)
    word, counts_cards = words[place], mentions(words[place + 1 :], Link.CARDS)
    count = word.number or (word.rank if ACE < (word.rank or 0) <= _HIGHEST_NUMBER_WORD else None)
    if count and not more and Link.PLURAL not in word.links:
        if counts_cards or not mentions(words[:place][-1:], Link.ARTICLE):
            yield (Take(count),)
        if counts_cards:
            return
    pile = view.pile[: view.rules.game.pile_reach]
    for named in held_lists(words, pile, budget):
        if not named.cards:
            yield Refusal(TypedCode.NO_SUCH_CARD)
        elif len(named.cards) == 1:
            depths = [depth for depth, card in enumerate(pile, 1) if card in named.cards]
            yield from ((Take(depth),) for depth in depths)
            if not depths:
                yield Refusal(TypedCode.NOT_ON_PILE, card=named.cards[0])
