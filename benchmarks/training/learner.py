"""Fitting a network by gradient descent. Gin's and Rommé's training both use this."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from rummy_bot.computer.network import Network

DECAY = 0.005  # Each step shrinks the weights by this share of the learning rate.


def untrained(sizes: tuple[int, ...], rng: np.random.Generator) -> Network:
    """Random weights. `sizes` is the number of inputs, and then of the units in each layer."""
    *hidden, last = (
        rng.normal(0, inputs**-0.5, (inputs + 1, units)) for inputs, units in pairwise(sizes)
    )
    return (*hidden, last / 10)


class Learner:
    """A network in training, with the running means that the AdamW method keeps for it."""

    def __init__(self, network: Network) -> None:
        self.network = tuple(np.array(layer, np.float32, order="C") for layer in network)
        self._moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in self.network]
        self._steps = 0

    def outputs(self, inputs: np.ndarray) -> np.ndarray:
        """A row of outputs for each row of inputs."""
        return self._values(inputs)[-1]

    def step(
        self, inputs: np.ndarray, errors: Callable[[np.ndarray], np.ndarray], rate: float
    ) -> None:
        """Learn from one batch. `errors` gives the gradient of the loss for these outputs."""
        values = self._values(inputs)
        error = errors(values[-1]) / len(inputs)
        self._steps += 1
        for depth, layer in reversed(list(enumerate(self.network))):
            # The small addition keeps the means of an unused weight from becoming denormal
            # numbers, which are very slow to compute with.
            gradient = np.vstack((values[depth].T @ error, error.sum(0))) + 1e-15
            if depth:
                error = error @ layer[:-1].T * (values[depth] > 0)
            mean, square = self._moments[depth]
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            spread = np.sqrt(square / (1 - 0.99**self._steps)) + 1e-8
            layer -= rate * (mean / spread + DECAY * layer)

    def _values(self, inputs: np.ndarray) -> list[np.ndarray]:
        """The inputs, and then the outputs of each layer."""
        values = [inputs]
        for layer in self.network[:-1]:
            values.append(np.maximum(values[-1] @ layer[:-1] + layer[-1], 0))
        return [*values, values[-1] @ self.network[-1][:-1] + self.network[-1][-1]]
