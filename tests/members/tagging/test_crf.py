"""The CRF, in numpy and in torch, against enumerating every path."""

from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
import torch

from hybrid_ie.members.tagging.crf import CRF, Lattice
from hybrid_ie.members.tagging.crf_loss import CRFLoss
from hybrid_ie.members.tagging.tags import Tags

TAGS = Tags(["A", "B"])
NAMES = ["O", "B-A", "I-A", "B-B", "I-B"]


def is_valid(path):
    names = ["O", *(NAMES[tag] for tag in path)]
    return all(not after.startswith("I-") or before[2:] == after[2:] for before, after in pairwise(names))


def probabilities(emissions, transitions):
    weights = {
        path: np.exp(emissions[range(len(path)), path].sum() + sum(transitions[step] for step in pairwise(path)))
        for path in product(range(TAGS.count), repeat=len(emissions))
        if is_valid(path)
    }
    total = sum(weights.values())
    return {path: weight / total for path, weight in weights.items()}


@pytest.mark.parametrize("seed", range(20))
def test_best_path_and_span_marginals(seed):
    random = np.random.default_rng(seed)
    emissions, transitions = 2 * random.normal(size=(1 + seed % 5, 5)), random.normal(size=(5, 5))
    paths = probabilities(emissions, transitions)
    decoded = CRF(TAGS, transitions).decode(emissions)
    assert [span[:3] for span in decoded] == TAGS.spans(max(paths, key=paths.get))
    for span in decoded:
        assert span.probability == pytest.approx(sum(p for path, p in paths.items() if span[:3] in TAGS.spans(path)))
    marginals = Counter()
    for path, probability in paths.items():
        marginals.update({span: probability for span in TAGS.spans(path) if span[2] == "A"})
    ((likeliest, probability),) = marginals.most_common(1)
    assert Lattice(CRF(TAGS, transitions), emissions).likeliest("A") == (*likeliest, pytest.approx(probability))


def test_an_invalid_path_never_wins():
    emissions = np.array([[0, 0, 450.0, 0, 0], [0, 0, 0, 0, 900.0]])  # I-A, then I-B
    (span,) = CRF(TAGS, np.zeros((5, 5))).decode(emissions)
    assert span == (0, 2, "B", pytest.approx(1))


@pytest.mark.parametrize("annotated", [{"A", "B"}, {"A"}])
def test_loss_is_the_probability_of_the_allowed_paths_whatever_the_padding(annotated):
    random = np.random.default_rng(0)
    emissions, transitions = random.normal(size=(2, 5, 5)), random.normal(size=(5, 5))
    allowed = np.stack([TAGS.allowed(5, [(1, 3, "A")], annotated)] * 2)
    loss = CRFLoss(TAGS)
    loss.transitions.data = torch.tensor(transitions)
    lengths = [5, 3]
    losses = loss(torch.tensor(emissions), torch.tensor(allowed), torch.arange(5) < torch.tensor(lengths)[:, None])
    for row, length in enumerate(lengths):
        paths = probabilities(emissions[row, :length], transitions)
        agree = [p for path, p in paths.items() if [s for s in TAGS.spans(path) if s[2] in annotated] == [(1, 3, "A")]]
        assert losses[row].item() == pytest.approx(-np.log(sum(agree)), rel=1e-5)
