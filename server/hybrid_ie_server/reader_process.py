"""Read one file in a process of its own: its name and bytes on standard input, a line per document on output."""

import json
import sys

from hybrid_ie.readers import read_bytes


def main(memory_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    name = json.loads(sys.stdin.buffer.readline())
    for document in read_bytes(sys.stdin.buffer.read(), name):
        sys.stdout.buffer.write(document.model_dump_json().encode() + b"\n")


if __name__ == "__main__":
    main(int(sys.argv[1]))
