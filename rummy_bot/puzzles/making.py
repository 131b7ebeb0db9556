"""Making puzzles from games. This is slow work, which belongs in a worker."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce
from math import inf
from random import Random

from rummy_bot.computer.players import choose
from rummy_bot.engine.cards import JOKER, plus, without
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import possible_melds
from rummy_bot.engine.modes import allows, tried
from rummy_bot.engine.moves import Draw, Lay, Moves, Swap, Take
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.showdown import KNOCK_LIMIT
from rummy_bot.engine.shuffle import SEED_BYTES
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.puzzles.model import Goal, Puzzle, is_met
from rummy_bot.puzzles.solving import is_obvious, solve
from rummy_bot.tables.changes.exercises import script_of, start_of

# A turn is also tried with this many other cards from the stock.
_DRAWS = {Goal.GO_OUT: 8, Goal.OPEN: 6, Goal.KNOCK: 30, Goal.ROB: 2}
_MOST_MELDS = 12  # A fuller table is hard to read on a phone.
_HAND_SIZES = range(2, 14)


def puzzles_from_hand(mode: Mode, goal: Goal, chance: Random) -> list[Puzzle]:
    """Let computers play a hand, and keep at most one of each seat's turns."""
    rules = _rules_for(mode)
    seats = min(chance.choice((2, 3, 3)), rules.seats[-1])
    match = Match.begin(rules, seats)
    # In a game with a fixed number of hands, each of them may have rules of its own.
    played = chance.randrange(match.hands_left or 1)
    match = replace(match, hands_scored=played, hands_won=(played, *[0] * (seats - 1)))
    deal, found = deal_from(match, chance.randbytes(SEED_BYTES)), dict[int, Puzzle]()
    # A seat's first puzzle is its hardest, so most hands wait for one with fewer cards.
    most_cards = chance.choice(_HAND_SIZES) if goal in (Goal.GO_OUT, Goal.ROB) else inf
    # Easy leaves the most to be found, but it lets a spread pile grow too deep to dig in.
    play = partial(choose, level=Level.NORMAL if rules.game.pile_reach > 1 else Level.EASY)
    while not deal.result and len(found) < seats and len(deal.table) <= _MOST_MELDS:
        if goal is Goal.OPEN and len(deal.opened) == seats:
            break
        wanted = deal.draft.seat not in found and len(deal.draft.hand) <= most_cards
        if wanted and (puzzle := _from_turn(goal, deal, chance)):
            found[deal.draft.seat] = puzzle
        deal = play_out(deal, play)[0]
    return list(found.values())


def _rules_for(mode: Mode) -> Rules:
    """The rules for making puzzles.

    A game in which jokers can be swapped gets some, as it has few puzzles without them.
    """
    rules = Rules.of(mode)
    if rules.jokers or Swap not in rules.game.moves:
        return rules
    return rules.changed({"jokers": max(rules.house_rule("jokers").values)})


def make_puzzles(mode: Mode, goal: Goal, seed: int, wanted: int, most_hands: int) -> list[Puzzle]:
    chance, made = Random(seed), list[Puzzle]()
    for _ in range(most_hands):
        made += puzzles_from_hand(mode, goal, chance)
        if len(made) >= wanted:
            break
    return made


def _from_turn(goal: Goal, deal: Deal, chance: Random) -> Puzzle | None:
    if goal is Goal.OPEN and deal.draft.was_opened:
        return None
    for before, given in _beginnings(goal, deal, chance):
        start = reduce(Deal.play, given, before)
        turn = start.draft
        if not (solution := solve(goal, turn)):
            continue
        if not is_obvious(goal, turn) and not _draw_would_do(goal, start):
            puzzle = Puzzle(goal, script_of(before, given), solution, _rating(goal, turn, solution))
            if is_proved(puzzle):
                return puzzle
    return None


def _draw_would_do(goal: Goal, deal: Deal) -> bool:
    """Whether a player who just draws would meet the goal by luck."""
    if not allows(deal.draft, Draw()):
        return False
    drawn = deal.play(Draw()).draft
    return bool(solve(goal, drawn)) or (goal is not Goal.KNOCK and is_obvious(goal, drawn))


def _beginnings(goal: Goal, deal: Deal, chance: Random) -> Iterator[tuple[Deal, Moves]]:
    """The turn as it is, and after a few of the cards that the stock could have given."""
    yield deal, ()
    if allows(deal.draft, Draw()):
        cards = list(deal.stock)
        if goal is Goal.KNOCK:
            # Even the dearest discard leaves most hands far from a knock.
            hand = mask_of(deal.draft.hand)
            cards = [card for card in cards if deadwood(hand | 1 << card) <= KNOCK_LIMIT + 10]
        for card in chance.sample(cards, min(_DRAWS[goal], len(cards))):
            yield replace(deal, stock=(card, *without(deal.stock, (card,)))), (Draw(),)


def is_proved(puzzle: Puzzle) -> bool:
    """Play the solution through the engine from the puzzle's own script, as its table would."""
    start = start_of(puzzle.script)
    if not allows(start.draft, *puzzle.solution):
        return False
    seat, end = start.draft.seat, reduce(Deal.play, puzzle.solution, start)
    return is_met(puzzle.goal, puzzle.solution, start.view(seat), end.view(seat))


def _rating(goal: Goal, turn: Turn, solution: Moves) -> int:
    """Estimate the difficulty from how much the solution has to move."""
    end = tried(turn, solution)
    assert end is not None
    if goal is Goal.KNOCK:
        choices = len(list(possible_melds(plus(end.hand, *end.events[-1].cards), turn.rules)))
        return 600 + 70 * min(choices, 12) + 100 * (turn.phase is not Phase.PLAY)
    changed = len(set(turn.table) - set(end.table))
    if goal is Goal.ROB:
        return min(2400, 450 + 40 * len(turn.hand) + 150 * changed)
    melds = sum(isinstance(move, Lay) for move in solution)
    swaps = sum(isinstance(move, Swap) for move in solution)
    taken = sum(move.count for move in solution if isinstance(move, Take))
    jokers = end.played.count(JOKER)
    return 500 + 90 * melds + 70 * changed + 150 * swaps + 80 * jokers + 50 * min(taken, 5)
