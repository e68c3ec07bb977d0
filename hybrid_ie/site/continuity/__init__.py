"""What carries over from one build to the next: addresses, and what was said at each."""
