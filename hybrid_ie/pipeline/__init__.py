"""The one pipeline, and runs of it over many files."""
