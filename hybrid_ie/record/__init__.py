"""From settled frames to the record: events, attendance, people and ballots."""
