"""Decide between the members' spans."""

from hybrid_ie.arbiter.choice import Arbiter
from hybrid_ie.arbiter.submission import Submission

__all__ = ["Arbiter", "Submission"]
