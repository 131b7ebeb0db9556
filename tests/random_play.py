"""Seeded random play in any mode, for property tests of the engine, pictures and buttons.

It makes every kind of legal move, and leans just enough towards good ones that hands are won.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import extensions
from rummy_bot.engine.modes import allows
from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.moves import (
    BigGin,
    Claim,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    LayOff,
    Move,
    Pass,
    Regroup,
    Swap,
    Take,
    Undo,
)
from rummy_bot.engine.rules import Mode, Rules, game_of
from rummy_bot.engine.view import legal_moves

_WEIGHTS = {
    Draw: 6,
    Take: 3,
    Pass: 4,
    Lay: 30,
    LayOff: 30,
    Swap: 30,
    Regroup: 3,
    Discard: 8,
    Knock: 4,
    BigGin: 30,
    Done: 8,
    Undo: 1,
}


class Step(NamedTuple):
    before: Deal
    move: Move
    after: Deal


def random_rules(rng, mode):
    rules = Rules.of(mode)
    for name in game_of(mode).house_rules:
        rules = rules.changed({name: rng.choice(rules.house_rule(name).values)})
    return rules


def random_match(rng, mode):
    """A match about to begin, with random house rules and seats."""
    rules = random_rules(rng, mode)
    seats = rng.choice(rules.seats)
    return replace(Match.begin(rules, seats), dealer=rng.randrange(seats))


def random_play(seed, mode):
    """Each step of one whole deal."""
    rng = Random(f"{mode} {seed}")
    return played_out(deal_from(random_match(rng, mode), rng.randbytes(32)), rng)


def played_out(deal, rng):
    while not deal.result:
        move = random_move(deal, rng)
        step = Step(deal, move, deal.play(move))
        yield step
        deal = step.after


def random_move(deal, rng):
    """A legal move: the next of the seat on turn, or another seat's claim."""
    may_claim = [seat for seat in deal.claimants if seat not in deal.claims]
    if may_claim and rng.random() < 0.15:
        return Claim(rng.choice(may_claim))
    turn, by_kind = deal.draft, {}
    for move in (*legal_moves(deal.view(deal.seat_to_move)), *_regroupings(turn, rng)):
        by_kind.setdefault(type(move), []).append(move)
    weights = dict(_WEIGHTS)
    if not turn.opened and not turn.laid:
        weights[Lay] = 4  # most tries at an opening fall short, and are undone
    if turn.rules.mode is Mode.ROBBER and turn.opened:
        weights[Draw] = weights[Done] = 1  # with no discards, only playing shrinks a hand
    if Undo in by_kind and not by_kind.keys() & {Discard, Done}:
        weights[Undo] = 40
    [kind] = rng.choices(list(by_kind), [weights[kind] for kind in by_kind])
    if kind is Discard and rng.random() < 0.9:
        return _fair_discard(turn, by_kind[kind])
    return rng.choice(by_kind[kind])


def _fair_discard(turn, discards):
    if turn.rules.mode is Mode.GIN:
        return Discard(best_discard(turn)[0])

    def partners(move):
        card = move.card
        near = (c for c in turn.hand if c != card and (c.rank == card.rank or abs(c - card) < 3))
        return 99 if card == JOKER else len(set(near))

    return min(discards, key=partners)


def _regroupings(turn, rng):
    """At most one new table: reordered, with a long run split and perhaps a card added."""
    if turn.rules.mode is not Mode.ROBBER or not turn.opened or not turn.table:
        return []
    chosen, *others = rng.sample(turn.table, len(turn.table))
    longer = [meld for card in turn.hand for meld in extensions(chosen, card, turn.rules)]
    cards = rng.choice([chosen, *longer]).cards
    parts = (cards[:3], cards[3:]) if len(cards) >= 6 else (cards,)
    move = Regroup((*parts, *(meld.cards for meld in others)))
    return [move] if allows(turn, move) else []


def with_hidden_cards_exchanged(deal, seat, rng):
    """The deal with another seed, and with two cards exchanged that the seat (or a spectator,
    for None) can't see. It is for looking at: a draft's earlier steps are left as they were."""
    hands, stock = [list(hand) for hand in deal.hands], list(deal.stock)
    places = [cards for cards in (*(h for s, h in enumerate(hands) if s != seat), stock) if cards]
    if len(places) > 1:
        one, other = rng.sample(places, 2)
        i, j = rng.randrange(len(one)), rng.randrange(len(other))
        one[i], other[j] = other[j], one[i]
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    draft = deal.draft
    if draft.seat != seat and not draft.events:
        draft = replace(draft, hand=hands[draft.seat])
    return replace(deal, hands=hands, stock=tuple(stock), draft=draft, seed=rng.randbytes(32))
