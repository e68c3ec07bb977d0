"""Which council each minute is of, and what the other minutes of that council say of it."""
