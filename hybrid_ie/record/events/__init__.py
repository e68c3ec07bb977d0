"""Assemble votes from frames."""

from hybrid_ie.record.events.assembly import assemble_events

__all__ = ["assemble_events"]
