"""Complete the ballots of each vote, seat by seat, by arithmetic and law."""
