"""Resolve voters to people, and name those for whom a unanimous vote or a party's vote speaks."""
