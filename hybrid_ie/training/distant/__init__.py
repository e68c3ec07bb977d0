"""Distant labelling: find the values of known records in publications, and make them labelled data."""

from hybrid_ie.training.distant.labeller import Labeller
from hybrid_ie.training.distant.records import read_records

__all__ = ["Labeller", "read_records"]
