import numpy as np
import pytest

from rummy_bot.computer.network import evaluate, load, save


def test_a_network_adds_weighted_inputs_and_drops_negative_hidden_totals():
    network = np.array([[1, -3], [2, 1], [0.5, 0]]), np.array([[-2], [7], [1]])
    assert evaluate(network, [1, 2]) == pytest.approx([-2 * 5.5 + 1])


def test_a_saved_network_comes_back_with_its_layers_in_order(tmp_path):
    network = tuple(np.full((3, 2), depth / 4) for depth in range(12))
    save(network, tmp_path / "deep.npz")
    np.testing.assert_array_equal(load(tmp_path / "deep.npz"), network)
