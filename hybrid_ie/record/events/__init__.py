"""Assemble votes from spans."""

from hybrid_ie.record.events.assembly import assemble_events

__all__ = ["assemble_events"]
