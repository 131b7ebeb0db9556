"""Practice hands of Rommé and Basic Rummy, played by the Rust program in `practice/`.

The program reads the network's first layer on one line and each unit's worth in points on the
next. Each further line is a sitting: a seed, a number of hands, the rules, and a style for each
seat. For every choice of a learner it writes a row of floats: the network's inputs, whether the
choice was made at random, how many more choices that hand had, and the lead with which it ended.
"""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from rummy_bot.computer.network import Network
from rummy_bot.engine.rules import Mode, Rules, game_of

HANDS = 10  # Each sitting has this many.
# A hunter's alarm is the size of an opponent's hand at which it stops holding its own cards back.
ALARMS = (0, 1, 2, 3, 3, 3, 3, 4, 5)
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
    """A random table. Most have the default rules, which is what most people play."""
    rules = Rules.of(mode)
    if dice.random() < 0.25:
        for name in game_of(mode).house_rules:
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
        lines = [*_weights(network, worth), *(sitting.line(HANDS) for sitting in sittings)]
        rows = np.frombuffer(self._run(lines), np.float32).reshape(-1, len(network[0]) + 3)
        # The program ends the inputs with a constant 1 for the biases.
        return Choices(rows[:, :-4], *rows[:, -3:].T)

    def describe(self, network: Network, sitting: Sitting) -> list[dict[str, Any]]:
        """Play one hand, and give the position before each turn and after the last."""
        lines = [*_weights(network, np.zeros(network[-1].shape[1])), sitting.line(1)]
        return [json.loads(line) for line in self._run(lines, "--describe").splitlines()]

    def _run(self, lines: list[str], *flags: str) -> bytes:
        text = "\n".join(lines).encode()
        command = [str(self._program), *flags]
        return subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True).stdout


def _weights(network: Network, worth: np.ndarray) -> list[str]:
    first, second = network
    return [_words(each.ravel().tolist()) for each in (first, second[:-1] @ worth)]


def _words(values: Iterable[object]) -> str:
    return " ".join(map(str, values))
