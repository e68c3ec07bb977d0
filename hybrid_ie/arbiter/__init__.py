"""Decide between the members' spans."""

from hybrid_ie.arbiter.ballot import Ballot
from hybrid_ie.arbiter.choice import Arbiter

__all__ = ["Arbiter", "Ballot"]
