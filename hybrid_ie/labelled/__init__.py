"""Labelled data, for training and scoring."""

from hybrid_ie.labelled.examples import read_examples
from hybrid_ie.labelled.gold import read_gold
from hybrid_ie.labelled.hashing import fingerprint
from hybrid_ie.labelled.writing import example_line

__all__ = ["example_line", "fingerprint", "read_examples", "read_gold"]
