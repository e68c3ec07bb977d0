"""The most that is read from one file, far above any real minutes."""

MB = 1_000_000
FILE_BYTES = 200 * MB
UNPACKED_BYTES = 300 * MB
MARKUP_BYTES = 50 * MB
PAGES = 3_000
CHARACTERS = 20_000_000
TABLE_COLUMNS = 100
