"""The SQLite file: its tables, its transactions, and the way up from earlier schemas."""
