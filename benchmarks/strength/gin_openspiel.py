"""A Gin computer against OpenSpiel's SimpleGinRummyBot, with OpenSpiel's game as the referee.

    uv run --group rivals python -m benchmarks.strength.gin_openspiel hard 8000

Each shuffle is played twice with the seats exchanged, and the interval is over those pairs. Our
computer sees every hand as the first of a match under our rules. It isn't told that the bot never
lays off, or that there a tie scores nothing and Big Gin is plain gin.
"""

import argparse
import random
import statistics
from collections import Counter
from dataclasses import replace
from typing import Any

import pyspiel

from rummy_bot.computer import gin
from rummy_bot.engine.cards import DECK, Card, Cards
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import position
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Meld
from rummy_bot.engine.moves import BigGin, Discard, Draw, Knock, Moves, Pass, Take
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.showdown import arrange, defend

SPIEL = pyspiel.gin_rummy
GAME = pyspiel.load_game("gin_rummy")
UTILS = SPIEL.GinRummyUtils(13, 4, 10)
MELD_NUMBERS = {frozenset(cards): number for number, cards in UTILS.int_to_meld.items()}
MATCH = Match.begin(Rules.of(Mode.GIN), 2)
ACTIONS = {
    Take(): SPIEL.DRAW_UPCARD_ACTION,
    Draw(): SPIEL.DRAW_STOCK_ACTION,
    Pass(): SPIEL.PASS_ACTION,
}
DEEDS = {SPIEL.DRAW_STOCK_ACTION: EventKind.DRAW, SPIEL.PASS_ACTION: EventKind.PASS}


def their_number(card: Card) -> int:
    """Suits are alike in Gin, so a card's number is its place in our deck."""
    return DECK.index(card)


def our_cards(numbers: list[int]) -> Cards:
    return tuple(DECK[number] for number in numbers)


class Table:
    """One hand in OpenSpiel's game, and the public history that our computer reads."""

    def __init__(self, pack: Cards) -> None:
        self.state: Any = GAME.new_initial_state()
        self.stock = list(pack)
        self._deal()
        self.history = [Event(1, EventKind.TURN_UP, our_cards([self.state.upcard()]))]

    def _deal(self) -> None:
        while self.state.is_chance_node():
            self.state.apply_action(their_number(self.stock.pop(0)))

    def act(self, action: int) -> None:
        seat = self.state.current_player()
        if action == SPIEL.DRAW_UPCARD_ACTION:
            self.history.append(Event(seat, EventKind.TAKE, our_cards([self.state.upcard()])))
        elif action in DEEDS:
            self.history.append(Event(seat, DEEDS[action]))
        elif action < len(DECK):
            self.history.append(Event(seat, EventKind.DISCARD, our_cards([action])))
        self.state.apply_action_with_legality_check(action)
        self._deal()

    def hand(self, seat: int) -> Cards:
        return our_cards(self.state.hands()[seat])

    def as_deal(self, seat: int) -> Deal:
        """The start of this turn in our engine, which shows the computer only its view."""
        legal = self.state.legal_actions()
        deal = position(
            MATCH,
            (self.hand(0), self.hand(1)),
            tuple(self.stock),
            our_cards([self.state.upcard(), *reversed(self.state.discard_pile())]),
            turn=seat,
            first_turn=self.state.current_phase() == SPIEL.FIRST_UPCARD
            and SPIEL.PASS_ACTION in legal,
        )
        if legal == [SPIEL.DRAW_STOCK_ACTION]:
            deal = replace(deal, draft=replace(deal.draft, top=None))
        return replace(deal, history=tuple(self.history), turn_number=len(self.history) // 2)

    def play_turn(self, seat: int, level: Level) -> None:
        _, moves = play_out(self.as_deal(seat), lambda view: gin.choose(view, level))
        if self.state.current_phase() == SPIEL.WALL:
            self._play_at_wall(seat, moves)
            return
        self.act(ACTIONS[moves[0]])
        if len(moves) > 1 and not self.state.is_terminal():
            card = self._card_thrown(seat, moves)
            if isinstance(moves[-1], Discard) or not self._knock(seat, card):
                self.act(their_number(card))

    def _play_at_wall(self, seat: int, moves: Moves) -> None:
        """With two cards left OpenSpiel allows one last knock, with the upcard."""
        ends = moves[0] == Take() and not isinstance(moves[-1], Discard)
        if not (ends and self._knock(seat, self._card_thrown(seat, moves))):
            self.act(SPIEL.PASS_ACTION)

    def _card_thrown(self, seat: int, moves: Moves) -> Card:
        if isinstance(moves[-1], Discard | Knock):
            return moves[-1].card
        assert moves[-1] == BigGin()
        upcard = self.state.upcard()
        cards = self.hand(seat) + our_cards([] if upcard is None else [upcard])
        return min(cards, key=lambda card: deadwood(mask_of(cards) ^ 1 << card))

    def _knock(self, seat: int, card: Card) -> bool:
        # OpenSpiel's count of eleven cards is sometimes too high, and then it refuses the knock.
        if SPIEL.KNOCK_ACTION not in self.state.legal_actions():
            return False
        self.act(SPIEL.KNOCK_ACTION)
        self.act(their_number(card))
        self._show_melds(seat)
        return True

    def answer_knock(self, seat: int) -> None:
        if not self.state.finished_layoffs():
            shown = [
                sorted(our_cards(UTILS.int_to_meld[n])) for n in self.state.layed_melds()[1 - seat]
            ]
            melds = tuple(
                Meld(
                    tuple(cards),
                    cards[0].rank,
                    cards[0].suit if cards[0].suit == cards[1].suit else None,
                )
                for cards in shown
            )
            for card, _ in defend(self.hand(seat), melds).layoffs:
                if their_number(card) in self.state.legal_actions():
                    self.act(their_number(card))
            self.act(SPIEL.PASS_ACTION)
        self._show_melds(seat)

    def _show_melds(self, seat: int) -> None:
        for meld in arrange(self.hand(seat)).melds:
            numbers = [their_number(card) for card in meld.cards]
            while numbers:
                size = 3 if len(numbers) > 5 else 5  # OpenSpiel has no run longer than five
                self.act(SPIEL.MELD_ACTION_BASE + MELD_NUMBERS[frozenset(numbers[:size])])
                del numbers[:size]
        self.act(SPIEL.PASS_ACTION)


def play_hand(pack: Cards, seat: int, level: Level) -> float:
    """Our net points, as OpenSpiel scores them."""
    table = Table(pack)
    bot = pyspiel.make_simple_gin_rummy_bot(GAME.get_parameters(), 1 - seat)
    while not table.state.is_terminal():
        if table.state.current_player() != seat:
            table.act(bot.step(table.state))
        elif table.state.current_phase() == SPIEL.LAYOFF:
            table.answer_knock(seat)
        else:
            table.play_turn(seat, level)
    return float(table.state.returns()[seat])


def main() -> None:
    parser = argparse.ArgumentParser(description="A Gin computer against SimpleGinRummyBot.")
    parser.add_argument("level", type=Level, choices=list(Level))
    parser.add_argument("hands", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.hands < 4:
        parser.error("an interval needs at least 4 hands")
    rng = random.Random(args.seed)
    packs = [tuple(rng.sample(DECK, len(DECK))) for _ in range(args.hands // 2)]
    pairs = [[play_hand(pack, seat, args.level) for seat in (0, 1)] for pack in packs]
    means = [statistics.fmean(pair) for pair in pairs]
    margin = 1.96 * statistics.stdev(means) / len(means) ** 0.5
    signs = Counter((points > 0) - (points < 0) for pair in pairs for points in pair)
    print(f"{args.level}: {statistics.fmean(means):+.2f} ±{margin:.2f} net points a hand (95%)")
    print(f"{signs.total():,} hands: {signs[1]:,} won, {signs[-1]:,} lost, {signs[0]:,} level")


if __name__ == "__main__":
    main()
