"""The index of votes, and the questions that it answers."""
