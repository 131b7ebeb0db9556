"""The rules of Gin Rummy, where melds stay in the hand until someone knocks."""

from dataclasses import replace

from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.game import Game
from rummy_bot.engine.match import Bonuses, Match
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import BigGin, Discard, Draw, Knock, Move, Pass, Take
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import MOST_HANDS_RULE, OFF, HouseRule, Rules, target
from rummy_bot.engine.scoring import Ending, Result, Score, TurnEnd, only_for, void
from rummy_bot.engine.showdown import Showdown, arrange, counts_double, defend, knock_limit
from rummy_bot.engine.turn import Phase, Turn, require_play, throw

HAND_SIZE = 10
DEAD_STOCK = 2  # A plain discard with this many cards in the stock makes the hand a draw.
GIN_BONUS = {Ending.KNOCK: 0, Ending.UNDERCUT: 25, Ending.GIN: 25, Ending.BIG_GIN: 31}


class Gin(Game):
    title = "Gin Rummy"
    house_rules = {
        "target": target((100, 150, 250), 100),
        "length": HouseRule(("target", "hand"), "target"),
        "most_hands": MOST_HANDS_RULE,
        "gin_bonus": HouseRule((25, 20), 25),
        "undercut_bonus": HouseRule((25, 20, 10), 25),
        "oklahoma": OFF,
        "spades_double": replace(OFF, matters=lambda rules: rules.oklahoma),
    }
    fixed = {"scoring": "collect"}
    seats = range(2, 3)
    moves = (Draw, Take, Pass, Discard, Knock, BigGin)
    position_keys = ("upcard",)

    def decks(self, seats: int) -> int:
        return 1

    def hand_size(self, match: Match) -> int:
        return HAND_SIZE

    def position_fault(self, hands: tuple[Cards, ...], table: Melds) -> str | None:
        if table:
            return "gin has no melds on the table"
        for seat, hand in enumerate(hands, 1):
            if len(hand) != HAND_SIZE:
                return f"gin hands have ten cards, but seat {seat} has {len(hand)}"
        return None

    def begin_turn(self, turn: Turn, *, first: bool, passes: int) -> Turn:
        """The upcard is offered to each player in turn. If both pass, it can't be taken."""
        if first or passes == 1:
            return replace(turn, phase=Phase.OFFER)
        return replace(turn, top=None) if passes else turn

    def step(self, turn: Turn, move: Move) -> Turn:
        match move:
            case Draw() if turn.phase is Phase.OFFER:
                raise Refusal(RuleCode.TAKE_OR_PASS)
            case Take() if turn.phase is Phase.DRAW and turn.top is None:
                raise Refusal(RuleCode.MUST_DRAW)
            case Pass():
                if turn.phase is not Phase.OFFER:
                    raise Refusal(RuleCode.NO_PASS_NOW)
                return turn.then(EventKind.PASS, phase=Phase.OVER)
            case Discard(card):
                return throw(turn, card)
            case Knock(card):
                turn = throw(turn, card, EventKind.KNOCK)
                limit = knock_limit(turn.rules, turn.upcard)
                if (points := deadwood(mask_of(turn.hand))) > limit:
                    raise Refusal(RuleCode.TOO_MUCH_DEADWOOD, points=points, limit=limit)
                return turn
            case BigGin():
                require_play(turn)
                if deadwood(mask_of(turn.hand)):
                    raise Refusal(RuleCode.NOT_BIG_GIN)
                return turn.then(EventKind.BIG_GIN, phase=Phase.OVER)
        return super().step(turn, move)

    def best_knock(self, turn: Turn) -> Knock:
        return Knock(best_discard(turn)[0])

    def passes_up_win(self, turn: Turn, move: Discard | Knock) -> bool:
        goes_gin = not deadwood(mask_of(step(turn, move).hand)) and isinstance(move, Knock)
        return allows(turn, BigGin()) or not (goes_gin or best_discard(turn)[1])

    def card_value(self, card: Card, rules: Rules) -> int:
        return min(card.rank, 10)

    def result(self, end: TurnEnd) -> Result | None:
        last = end.turn.events[-1].kind
        if last in (EventKind.KNOCK, EventKind.BIG_GIN):
            return _knocked(end.hands, end.turn, big_gin=last is EventKind.BIG_GIN)
        if end.stalled or (last is EventKind.DISCARD and end.stock <= DEAD_STOCK):
            return void(end.hands, end.turn.rules)
        return None

    def conclude(self, match: Match) -> Match:
        """End the match. The player who reaches the target also gets the match's bonuses."""
        if not match.target_reached:
            return super().conclude(match)
        winner, totals = match.leaders[0], list(match.totals)
        bonuses = Bonuses(totals[winner], match.hands_won[winner], shutout=not totals[1 - winner])
        totals[winner] = bonuses.total
        return replace(match, totals=tuple(totals), winners=(winner,), bonuses=bonuses)


GAME = Gin()


def best_discard(turn: Turn) -> tuple[Card, int]:
    """The card that may be thrown to leave the least deadwood, and that deadwood. Of several
    such cards, the one just drawn is preferred."""
    mask = mask_of(turn.hand)
    left = {card: deadwood(mask ^ 1 << card) for card in turn.hand if card != turn.taken}
    return min(left.items(), key=lambda choice: (choice[1], choice[0] != turn.drawn))


def _knocked(hands: tuple[Cards, ...], turn: Turn, *, big_gin: bool) -> Result:
    rules, knocker, defender = turn.rules, turn.seat, 1 - turn.seat
    shown = arrange(hands[knocker])
    answer = defend(hands[defender], shown.melds if shown.deadwood else ())
    if not shown.deadwood:
        ending = Ending.BIG_GIN if big_gin else Ending.GIN
    else:
        ending = Ending.UNDERCUT if answer.deadwood <= shown.deadwood else Ending.KNOCK
    winner = defender if ending is Ending.UNDERCUT else knocker
    chosen = {Ending.GIN: rules.gin_bonus, Ending.UNDERCUT: rules.undercut_bonus}
    bonus, doubled = (GIN_BONUS | chosen)[ending], counts_double(rules, turn.upcard)
    points = (abs(answer.deadwood - shown.deadwood) + bonus) * (2 if doubled else 1)
    by_seat = (answer, shown) if knocker else (shown, answer)
    return Result(
        Score(ending, (winner,), only_for(winner, points, 2)),
        hands,
        tuple(hand.deadwood for hand in by_seat),
        Showdown(knocker, by_seat),
        bonus,
        doubled,
    )
