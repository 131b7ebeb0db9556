"""Normal: lays what it can, keeps cards that can grow, and sheds high cards. It has no memory."""

from collections.abc import Iterable
from functools import cache

from rummy_bot.computer.masks import EVERY_SUIT, LANE, Held, beside, in_melds, meld_outs, run_outs
from rummy_bot.computer.packing import Packing
from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.computer.romme.plays import Play, options, realise, wanted_by
from rummy_bot.engine.cards import JOKER, KING, Card, card_of, plus
from rummy_bot.engine.melds import SHORTEST, cards_in
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Draw, Take
from rummy_bot.engine.rules import Aces, Mode, Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

FEW_CARDS = 3  # An opponent with so few cards may go out at any moment.
# In choosing a discard, each point of a loose card cancels this many of the cards that would meld
# it. Before the opening, `_CLIMBING` applies instead and makes points a reason to keep a card.
_SHEDDING = {Mode.ROMME: 0.1, Mode.BASIC: 0.2}
_CLIMBING = -0.05
# A card that would make the clean run that the opening lacks counts for this many more.
_FOR_A_CLEAN_RUN = 2
_TRIES = 40  # If the engine refuses this many packings, the draft counts as stuck.


def points(held: Held, rules: Rules) -> int:
    """The points that the natural cards would cost if they stayed in the hand."""
    table, total = _lane_points(card_value(card_of(1, 0), rules)), 0
    for mask in held[:2]:
        while mask:
            total += table[mask & LANE]
            mask >>= 16
    return total


@cache
def _lane_points(ace: int) -> list[int]:
    table = [0]
    for value in (0, ace, *(min(rank, 10) for rank in range(2, KING + 1))):
        table += [total + value for total in table]
    return table


def first_play(turn: Turn, ways: Iterable[Packing], *, keep_jokers: bool = True) -> Play | None:
    """The first of these plays that the engine allows, or else an empty play if the turn can end
    without one.
    """
    nothing = Packing(Held.of(turn.hand), 0, ())
    for way in (*list(ways)[:_TRIES], nothing):
        if play := realise(turn, way, keep_jokers=keep_jokers):
            return play
    return None


def play(view: SeatView, turn: Turn) -> Play | None:
    """Everything worth laying from this draft, or None if it can't be completed."""

    def burden(way: Packing) -> tuple[bool, int, int]:
        cost = 10 * way.left.naturals + points(way.left, turn.rules) - 12 * way.left.jokers
        return way.left.naturals > 1, cost, len(way.pieces)

    # The more a joker would cost in the hand, the sooner it goes.
    safe = fewest_cards(view) > FEW_CARDS + max(0, card_value(JOKER, turn.rules) - 20) // 10
    return first_play(turn, sorted(options(turn), key=burden), keep_jokers=safe)


def fewest_cards(view: SeatView) -> int:
    """The size of the smallest hand among the opponents."""
    return min(count for seat, count in enumerate(view.counts) if seat != view.seat)


def might_use(turn: Turn, card: Card) -> bool:
    """Whether the card could possibly be played. This quick test saves most searches."""
    once, _, jokers = Held.of(turn.hand)
    if card == JOKER or jokers:
        return True
    wanted = meld_outs(once, turn.rules.aces)
    for meld in turn.table:
        fits = wanted_by(meld, turn.rules)
        wanted |= -1 if fits & once else fits
    return bool(wanted >> card & 1)


def take(view: SeatView, turn: Turn) -> Play | None:
    """The play that follows taking the top of the pile, if that is better than a draw."""
    card = turn.top
    if card is None or not might_use(turn, card):
        return None
    after = play(view, step(turn, Take()))
    if after is None:
        return None
    if after.goes_out or card == JOKER:
        return after
    if card not in after.after.played:
        return after if makes_meld(view, card) and not turn.was_opened else None
    # Taking must do more than lay what could have been laid after a draw.
    before = play(view, step(turn, Draw()))
    return after if before is None or _gains(after, before) else None


def _gains(after: Play, before: Play) -> bool:
    def load(play: Play) -> float:
        return len(play.after.hand) - 2.5 * play.after.hand.count(JOKER)

    return load(after) <= load(before) or after.after.opened > before.after.opened


def makes_meld(view: SeatView, card: Card) -> bool:
    """Whether the card would bring more of the hand into melds that need no joker."""
    hand = tuple(each for each in view.hand if each != JOKER)
    before, after = (melds_in_hand(cards, view.rules) for cards in (hand, plus(hand, card)))
    return len(cards_in(after)) > len(cards_in(before))


def claims(view: SeatView) -> bool:
    card = view.pile[0]
    return card == JOKER or makes_meld(view, card)


def seeks_clean_run(turn: Turn) -> bool:
    """Whether the player can't open until their hand has a clean run."""
    if not turn.lacks_clean_run:
        return False
    once = Held.of(turn.hand).once
    return not once & run_outs(once, turn.rules.aces)


def settled(turn: Turn) -> int:
    """The cards to keep because they are in melds. Sets give way if they leave no room for the
    clean run that the opening needs."""
    held = Held.of(turn.hand)
    melded = in_melds(held.once, turn.rules.aces)
    return 0 if seeks_clean_run(turn) and held.without(melded).naturals <= SHORTEST else melded


def discard(view: SeatView, play: Play) -> Card:
    turn = play.after
    rules, held = turn.rules, Held.of(turn.hand)
    loose, seeking = held.without(settled(turn)), seeks_clean_run(turn)
    fits = 0
    for meld in turn.table:
        fits |= wanted_by(meld, rules)
    # Until it has opened, high cards are what a hand needs.
    climbing = not turn.opened and rules.opening > 0 and fewest_cards(view) > FEW_CARDS
    shedding = _CLIMBING if climbing else _SHEDDING[rules.mode]

    def worth(card: Card) -> float:
        if card == JOKER:
            return 1000
        bit = 1 << card
        if not loose.once & bit:
            return 100 + card_value(card, rules)
        growth = 0.0 if loose.twice & bit else _growth(card, loose.once, rules.aces)
        if seeking and not loose.twice & bit:
            growth += _FOR_A_CLEAN_RUN * _outs_owed_to(bit, held.once, rules.aces).bit_count()
        return growth + 2.5 * bool(fits & bit) - shedding * card_value(card, rules)

    return min(play.discards, key=worth)


def _outs_owed_to(bit: int, mask: int, aces: Aces) -> int:
    """The cards that would make a run only thanks to this one."""
    return run_outs(mask, aces) & ~run_outs(mask ^ bit, aces)


def _growth(card: Card, loose: int, aces: Aces) -> float:
    """How many cards would meld this one with another, plus a tenth for each neighbouring rank."""
    bit = 1 << card
    others = loose ^ bit
    outs = _outs_owed_to(bit, loose, aces)
    if others & EVERY_SUIT << card.rank:
        outs |= EVERY_SUIT << card.rank & ~loose
    return outs.bit_count() + 0.1 * beside(bit, aces).bit_count()
