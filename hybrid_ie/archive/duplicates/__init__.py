"""Which accounts record the same meeting and the same votes, so that each counts once."""
