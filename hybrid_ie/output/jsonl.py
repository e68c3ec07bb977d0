"""One result a line."""

from collections.abc import Iterable
from typing import BinaryIO

from hybrid_ie.core.result import Result

# Valid inside a JSON string, but many programs would split the line there.
LINE_SEPARATORS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write(results: Iterable[Result], destination: BinaryIO) -> None:
    for result in results:
        destination.write(result.model_dump_json().translate(LINE_SEPARATORS).encode() + b"\n")
        destination.flush()
