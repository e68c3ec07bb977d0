"""Check the marks in files of written minutes."""

import argparse
import sys
from pathlib import Path

from hybrid_ie.corpus.written.library import marked_minutes
from hybrid_ie.corpus.written.markup import MarkupError, read_minute

parser = argparse.ArgumentParser(prog="python -m hybrid_ie.corpus.written", description=__doc__)
parser.add_argument("files", nargs="+", type=Path)
faults = []
for path in parser.parse_args().files:
    for name, body, marked in marked_minutes(path):
        try:
            read_minute(name, body, marked)
        except MarkupError as error:
            faults.append(f"{name}: {error}")
sys.exit("\n".join(faults) or None)
