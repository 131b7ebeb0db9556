"""A simulated player's next tap in a hand, chosen from what their panel shows."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.live.message_reader import Button, Glance
from cogs.tables.ids import Action
from cogs.tables.panel.state import write_pick
from rummy_bot.computer.contract.plans import distance, plans
from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.melds import Contract, cards_in
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.stamp import Stamp
from rummy_bot.tables.player.hand_layout import picks_of
from tests.loopback import Person

SELECT = "select a card"

# The share of turns played by Suggest. Few people rearrange Robber Rummy's table unaided.
_ASKS, _ASKS_IN_ROBBER = 0.1, 0.3
_SORTS = 0.05  # of turns
_LEAST_DEALT = 10  # A player of Contract Rummy who holds fewer cards has opened.
_MOST_TAPS = 25  # at one step of a turn; then the player asks Suggest


class Press(NamedTuple):
    button: Button
    values: tuple[str, ...] | None = None  # chosen from a menu

    @property
    def kind(self) -> str:
        tap = self.button.tap
        if tap.action in (Action.CARD, Action.CARDS):
            return SELECT
        if tap.action == Action.PLAY:
            return (self.values[0] if self.values else tap.argument).split()[0]
        return tap.action.replace("_", "")


class Player:
    def __init__(self, person: Person, rules: Rules, dice: Random) -> None:
        self.person = person
        self._rules = rules
        self._dice = dice
        self._stamp = Stamp(0, 0, 0)
        self._taps = 0  # at that stamp
        self._asks = self._sorts = False  # in this turn
        self._has_asked = False

    def next_press(self, panel: Glance) -> Press:
        """On the player's turn."""
        self._follow(panel)
        if not panel.button(Action.SUGGEST):
            # A question has taken the place of the hand, and its first answer will do.
            answer = panel.buttons[0]
            return Press(answer, tuple(answer.control.options)[:1] or None)
        if self._sorts and panel.button(Action.SORT):
            self._sorts = False
            return Press(panel.button(Action.SORT))
        self._asks |= "⚠" in panel.text or self._taps > _MOST_TAPS
        return (None if self._asks else self._unaided(panel)) or self._suggested(panel)

    def fiddle(self, panel: Glance) -> Press | None:
        """Touch any card, or while there are none, Undo, which changes nothing either."""
        if cards := [each for each in panel.buttons if each.tap.action == Action.CARD]:
            return Press(self._dice.choice(cards))
        if menu := panel.button(Action.CARDS):
            return Press(menu, (self._dice.choice(list(menu.control.options)),))
        return Press(undo) if (undo := panel.button(Action.UNDO)) else None

    def _follow(self, panel: Glance) -> None:
        if panel.stamp.whole_turn != self._stamp.whole_turn:
            robber = self._rules.mode is Mode.ROBBER
            self._asks = self._dice.random() < (_ASKS_IN_ROBBER if robber else _ASKS)
            self._sorts, self._has_asked = self._dice.random() < _SORTS, False
        if panel.stamp != self._stamp:
            self._stamp, self._taps = panel.stamp, 0
        self._taps += 1

    def _suggested(self, panel: Glance) -> Press:
        green = [each for each in panel.buttons if each.is_green]
        if self._has_asked and "💡" in panel.text and len(green) == 1:
            return Press(green[0])
        self._has_asked = True
        return Press(panel.button(Action.SUGGEST))

    def _unaided(self, panel: Glance) -> Press | None:
        if take := panel.button(Action.PLAY, "take"):
            leave = panel.button(Action.PLAY, "draw") or panel.button(Action.PLAY, "pass")
            return Press(take if take.is_green and self._wants_top(panel) else leave)
        # The player chooses their own discard, whichever card the green button offers.
        green = next((each for each in panel.buttons if each.is_green), None)
        if green and green.tap.action != Action.DISCARD:
            return Press(green)
        if not (discard := panel.button(Action.DISCARD)):
            return None
        hand = tuple(sorted(panel.hand))
        if contract := self._contract(panel):
            used = sum(plan.used for plan in plans(hand, contract)[:1]) | 1 << JOKER
            card = min(hand, key=lambda card: (used >> card & 1, -card.rank))
        else:
            loose = without(hand, cards_in(melds_in_hand(hand, self._rules))) or hand
            card = min(loose, key=lambda card: (_promise(card, loose), -card.rank))
        return next(_selecting(panel, (card,)), Press(discard))

    def _wants_top(self, panel: Glance) -> bool:
        if self._rules.must_use_pile:
            return True
        hand = tuple(sorted(panel.hand + panel.top))
        if contract := self._contract(panel):
            is_unopened = len(panel.hand) >= _LEAST_DEALT
            return is_unopened and distance(hand, contract) < distance(panel.hand, contract)
        return panel.top[0] in cards_in(melds_in_hand(hand, self._rules))

    def _contract(self, panel: Glance) -> Contract | None:
        """This is wrong after a void hand, which only makes the player worse."""
        game = self._rules.game
        return game.contract(min(panel.stamp.hand_number, game.hands_in_match) - 1)


def _promise(card: Card, loose: Cards) -> int:
    """How many other cards could share a meld with it."""
    if card == JOKER:
        return len(loose)
    return sum(
        other.rank == card.rank or (other.suit == card.suit and abs(other - card) <= 2)
        for other in set(loose) - {card}
    )


def _selecting(panel: Glance, cards: Cards) -> Iterator[Press]:
    """The taps that are still needed to have exactly these cards selected."""
    wanted = set(map(write_pick, picks_of(cards)))
    for each in panel.buttons:
        if each.tap.action == Action.CARD:
            sign, pick = each.tap.argument[0], each.tap.argument[1:]
            if (sign == "+") == (pick in wanted):
                yield Press(each)
        elif each.tap.action == Action.CARDS:
            options = each.control.json["options"]
            if any(option["default"] != (option["value"] in wanted) for option in options):
                yield Press(each, tuple(pick for pick in each.control.options if pick in wanted))
