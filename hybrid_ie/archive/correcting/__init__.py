"""People's corrections, kept apart from what was extracted and laid over it."""
