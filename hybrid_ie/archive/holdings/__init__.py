"""The documents that an archive holds, each parted into accounts of one meeting."""
