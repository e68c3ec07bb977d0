"""A language model as a member: it answers in quotes, which the aligner turns into spans."""

from hybrid_ie.members.llm.member import LLMMember, LLMReading
from hybrid_ie.members.llm.settings import LLMSettings

__all__ = ["LLMMember", "LLMReading", "LLMSettings"]
