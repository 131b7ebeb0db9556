"""How far a mode's values and playouts can be trusted, as `benchmarks.strength.review` shows."""

from typing import NamedTuple


class Calibration(NamedTuple):
    doubt: float  # Where the values see no difference, they may be wrong by this many points.
    noise: float  # One playout's difference between two lines scatters by this many points.
    doubt_a_point: float = 0.5  # The values' error grows by this much with each point promised.
    # This share of a loss against guessed hands comes true against the real ones.
    true_share: float = 1
