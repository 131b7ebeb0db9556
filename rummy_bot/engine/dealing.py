"""The two ways that a deal begins: from a seed, or from a position."""

from dataclasses import replace

from rummy_bot.engine.cards import JOKER, Card, Cards
from rummy_bot.engine.deal import Deal, usual_turn
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.shuffle import SEED_BYTES, cut, shuffled


def deal_from(match: Match, seed: bytes) -> Deal:
    """Shuffle, and give each seat its cards in one packet, from the dealer's left."""
    rules, seats, dealer = match.rules, match.seats, match.dealer
    pack = list(shuffled(match.pack, seed, "deal"))
    hands: list[Cards] = [()] * seats
    history, size = [], rules.game.hand_size(match)
    if rules.cut_joker and pack[place := cut(len(pack), seed)] == JOKER:
        cutter = (dealer - 1) % seats
        hands[cutter] = (pack.pop(place),)
        history.append(Event(cutter, EventKind.CUT_JOKER, (JOKER,)))
    for ahead in range(1, seats + 1):
        seat = (dealer + ahead) % seats
        due = size + (rules.dealer_starts and seat == dealer) - len(hands[seat])
        hands[seat] += tuple(pack[:due])
        del pack[:due]
    pile = (pack.pop(0),) if rules.has_pile and not rules.dealer_starts else ()
    if pile:
        history.append(Event(dealer, EventKind.TURN_UP, pile))
    first = dealer if rules.dealer_starts else (dealer + 1) % seats
    deal = position(match, tuple(hands), tuple(pack), pile, turn=first, first_turn=True, seed=seed)
    return replace(deal, history=tuple(history))


def position(
    match: Match,
    hands: tuple[Cards, ...],
    stock: Cards,
    pile: Cards = (),
    table: Melds = (),
    *,
    opened: frozenset[int] = frozenset(),
    turn: int = 0,
    reshuffled: bool = False,
    first_turn: bool = False,
    seed: bytes = bytes(SEED_BYTES),
    upcard: Card | None = None,
    laid: tuple[int, ...] = (),
    bought: tuple[int, ...] = (),
) -> Deal:
    rules = match.rules
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    if first_turn and pile:
        upcard = pile[0]
    if rules.game.scores_melds:
        laid, opened = laid or (0,) * len(hands), frozenset()
    if rules.game.most_buys:
        bought = bought or (0,) * len(hands)
    draft = usual_turn(match, turn, hands[turn], table, pile, len(stock), opened, upcard)
    draft = rules.game.begin_turn(draft, first=first_turn, passes=0)
    return Deal(
        match=match,
        seed=seed,
        hands=hands,
        stock=stock,
        pile=pile,
        table=table,
        opened=opened,
        draft=draft,
        seen_tables=(table,) * len(hands),
        reshuffles_left=0 if reshuffled else rules.game.reshuffles,
        upcard=upcard,
        laid=laid,
        bought=bought,
        claimable=rules.game.allows_claims(match) and bool(pile) and not first_turn,
    )
