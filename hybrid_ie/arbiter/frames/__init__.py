"""Settle the members' frames: match them by anchor, then settle each slot."""

from hybrid_ie.arbiter.frames.settling import settle_frames

__all__ = ["settle_frames"]
