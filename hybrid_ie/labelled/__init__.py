"""Labelled data, for training and scoring."""

from hybrid_ie.labelled.examples import fingerprint, read_examples

__all__ = ["fingerprint", "read_examples"]
