"""Turn quotes into offsets. A quote that is not in the text is dropped, never forced."""

from hybrid_ie.members.llm.aligner.claims import Alignment, Claim, Dropped, Placed
from hybrid_ie.members.llm.aligner.placement import align

__all__ = ["Alignment", "Claim", "Dropped", "Placed", "align"]
