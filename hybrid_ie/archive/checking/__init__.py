"""One queue of what a person should check, with the likeliest and most harmful errors first."""
