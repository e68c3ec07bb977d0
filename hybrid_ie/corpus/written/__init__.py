"""Whole minutes that were each written once, in free prose. A grammar repeats itself, and these do not."""
