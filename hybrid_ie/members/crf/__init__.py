"""The feature CRF: a cheap member that needs no pretrained weights."""

from hybrid_ie.members.crf.member import CRFMember

__all__ = ["CRFMember"]
