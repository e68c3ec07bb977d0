"""One record for each person of a council, however the minutes spell their name."""
