"""Read a minute's opening: which meeting it was, and who attended."""
