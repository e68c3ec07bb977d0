import numpy as np
import pytest

from hybrid_ie.core.bag_network import BagNetwork, chances
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.training.bag_network import Lesson, fit_network, new_network


def lessons():
    """A row is marked if it holds "sim", and its second output if the row before does."""
    random = np.random.default_rng(0)
    for _ in range(120):
        marked = random.random(12) < 0.3
        bags = [["sim" if each else "não", f"ruído {random.integers(5)}"] for each in marked]
        yield Lesson(bags, np.column_stack([marked, [-1, *marked[:-1]]]).astype(np.float32))


def test_what_torch_learnt_is_read_in_numpy_from_a_file(tmp_path):
    taught = list(lessons())
    network = fit_network(new_network(taught, 50, 8, 1, seed=0), taught, epochs=8, rate=2e-2, forget=0.0, seed=0)
    network.write(tmp_path / "network.npz")
    scores = BagNetwork.read(tmp_path / "network.npz").scores([["não"], ["sim", "nunca visto"], ["não"], ["não"]])
    assert (chances(scores[1:]) > 0.5).tolist() == [[True, False], [False, True], [False, False]]
    assert network.scores([]).shape == (0, 2)


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "network.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(HybridIEError, match=r"network\.npz is damaged"):
        BagNetwork.read(tmp_path / "network.npz")
