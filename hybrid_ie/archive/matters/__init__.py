"""Follow a bill or proposal across meetings, and say what became of it."""
