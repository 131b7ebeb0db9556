"""The small neural networks of the Hard computers: how they are stored, and how they are run.

NumPy is imported inside the functions. The bot's main process imports this module but never runs
a network, so only the worker processes spend time and memory on NumPy.
"""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from numpy import floating
    from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights")

Network: TypeAlias = "tuple[NDArray[floating], ...]"
"""A network has a matrix for each layer, with a column for each unit. A matrix has a row for each
input, and a last row of biases."""


@cache
def trained(name: str) -> Network:
    """One of the networks that ship with the bot. `benchmarks.training` writes them."""
    return load(WEIGHTS / f"{name}.npz")


def load(path: Path) -> Network:
    # When it is first imported, NumPy starts a thread for each core, which these matrices are too
    # small to use. NumPy's own wheels read the first variable, and other builds the second.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    import numpy as np

    with np.load(path) as layers:
        return tuple(layer.astype(float) for layer in layers.values())


def save(network: Network, path: Path) -> None:
    import numpy as np

    with path.open("wb") as file:
        np.savez(file, *(layer.astype(np.float32) for layer in network))


def evaluate(network: Network, inputs: Sequence[float]) -> list[float]:
    """The network's outputs. In every layer but the last, a negative total counts as zero."""
    import numpy as np

    values = np.array(inputs, float)
    for layer in network[:-1]:
        values = np.maximum(values @ layer[:-1] + layer[-1], 0)
    outputs: list[float] = (values @ network[-1][:-1] + network[-1][-1]).tolist()
    return outputs
