"""Practice hands of Rommé and Basic Rummy, played by the Rust program in `practice/`.

The program reads the network's first layer on one line and each unit's worth in points on the
next. Each further line is a sitting: a seed, a number of hands, the rules, and a style for each
seat. For every choice of a learner it writes a row of floats: the network's inputs, whether the
choice was a whim, how many more choices that hand had, and the lead with which it ended.
"""

import json
import subprocess
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.network import Network
from rummy_bot.computer.romme.hard.features import Outlook
from rummy_bot.computer.romme.hard.shape import Openings
from rummy_bot.engine.cards import BY_NUMBER, JOKER, Cards, card_of, minus
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Meld
from rummy_bot.engine.rules import Mode, Rules, spec_of

HANDS = 10  # in a sitting
ALARMS = (0, 1, 2, 3, 3, 3, 3, 4, 5)  # an opponent's cards at which a hunter stops holding
POPULATION = {
    "normal": 30,
    "greedy": 8,
    "normal:{alarm}": 30,
    "greedy:{alarm}": 12,
    "learner": 10,
    "hard:{alarm}": 10,
}
"""How often each style is an opponent. With an alarm it is a hunter; `hard` is the learner's own
network, neither exploring nor learnt from."""


class Sitting(NamedTuple):
    seed: int
    rules: Rules
    styles: tuple[str, ...]

    def line(self, hands: int) -> str:
        rules = self.rules
        numbers = (
            rules.mode is Mode.ROMME,
            rules.jokers,
            rules.opening,
            rules.ace_high,
            rules.scoring == "collect",
            rules.must_use_pile,
            rules.final_discard,
            rules.hand_romme_first,
            rules.joker_penalty,
        )
        return _words((self.seed, hands, *map(int, numbers), *self.styles))


def some_sitting(mode: Mode, seats: int, dice: Random) -> Sitting:
    """Mostly the default rules, which is what people mostly play."""
    rules = Rules.of(mode)
    if dice.random() < 0.25:
        for name in spec_of(mode).house_rules:
            if dice.random() < 0.4:
                rules = rules.changed({name: dice.choice(rules.house_rule(name).values)})
    styles = dice.choices(list(POPULATION), list(POPULATION.values()), k=seats - 1)
    styles = [style.format(alarm=dice.choice(ALARMS)) for style in styles]
    # Friends copy each other's ways.
    others = styles if dice.random() < 0.5 else styles[:1] * len(styles)
    return Sitting(dice.getrandbits(63), rules, ("learner", *others))


class Choices(NamedTuple):
    """The learner's choices in the order that it made them, with a row of each array for each."""

    inputs: np.ndarray
    at_random: np.ndarray
    to_come: np.ndarray  # This counts the learner's later choices in the same hand.
    leads: np.ndarray


class Practice:
    def __init__(self, folder: Path) -> None:
        self._program = folder / "practice"
        source = Path(__file__).with_name("practice") / "main.rs"
        options = ["--edition=2021", "-O", "-Ctarget-cpu=native", "-Ccodegen-units=1"]
        subprocess.run(["rustc", *options, source, "-o", self._program], check=True)

    def play(self, network: Network, worth: np.ndarray, sittings: list[Sitting]) -> Choices:
        """Play with this network. `worth` is what each of its outcomes counts in points."""
        first, second = network
        weights = [_words(each.ravel().tolist()) for each in (first, second[:-1] @ worth)]
        output = self._run([*weights, *(sitting.line(HANDS) for sitting in sittings)])
        rows = np.frombuffer(output, np.float32).reshape(-1, len(first) + 3)
        # The program ends the inputs with a constant 1 for the biases.
        return Choices(rows[:, :-4], *rows[:, -3:].T)

    def check(self, sittings: Iterable[Sitting]) -> int:
        """Stop unless the program's features are the bot's. Return how many there are."""
        for sitting in sittings:
            sitting = sitting._replace(styles=("normal", *["greedy:3"] * len(sitting.styles[1:])))
            for line in self._run(["0", "0", sitting.line(1)], "--describe").splitlines():
                seen = json.loads(line)
                setting, position = _features(sitting, seen)
                np.testing.assert_allclose(
                    seen["features"], [*setting, *position], atol=1e-4, err_msg=str(seen)
                )
        return len(setting) + len(position)

    def _run(self, lines: list[str], *flags: str) -> bytes:
        text = "\n".join(lines).encode()
        command = [str(self._program), *flags]
        return subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True).stdout


def _words(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def _features(sitting: Sitting, seen: dict[str, Any]) -> tuple[tuple[float, ...], ...]:
    """The bot's own features for a position that the program described."""
    hands = [_cards(*each) for each in seen["hands"]]
    seat = seen["turn"] % len(hands)
    view = replace(
        deal_from(Match.begin(sitting.rules, len(hands)), bytes(32)).view(seat),
        hand=hands[seat],
        table=tuple(_meld(*each) for each in seen["table"]),
        pile=tuple(BY_NUMBER[card] for card in reversed(seen["pile"])),
        stock=seen["stock"],
        counts=tuple(map(len, hands)),
        opened=frozenset(other for other, opened in enumerate(seen["opened"]) if opened),
        turn_number=seen["turn"],
        history=tuple(
            Event(who, EventKind(kind), _cards(*cards)) for who, kind, cards in seen["history"]
        ),
    )
    outlook, discard = Outlook(view), BY_NUMBER[seen["discard"]]
    left, table = Held.of(minus(view.hand, (discard,))), Openings.of(view.table)
    return outlook.setting(), outlook.position(left, table, seat in view.opened, discard)


def _cards(once: int, twice: int, jokers: int) -> Cards:
    return (*sorted((*each_card(once), *each_card(twice))), *[JOKER] * jokers)


def _meld(naturals: int, rank: int, length: int, suit: int) -> Meld:
    if suit < 0:
        return Meld(_cards(naturals, 0, length - naturals.bit_count()), rank)
    places = range(rank, rank + length)
    cards = (card_of(each, suit) if naturals >> 16 * suit + each & 1 else JOKER for each in places)
    return Meld(tuple(cards), rank, suit)
