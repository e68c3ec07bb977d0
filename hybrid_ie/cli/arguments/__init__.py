"""Each command's arguments. These modules import nothing slow, so that `--help` answers at once."""
