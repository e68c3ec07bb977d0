"""The types that every layer shares, and reading and writing files."""
