"""Read a file of Flair's `LanguageModel.save` without running anything in it.

It is a pickle of protocol 4, and torch's `weights_only` reader knows only protocol 2. So the instructions are
respelt first, one by one, and that reader still decides what may be built.
"""

import io
import pickle
import pickletools
import struct
import zipfile
from pathlib import Path
from typing import Any

import torch

_LEGACY_PICKLES = 5  # before torch 1.6, a file is so many pickles and then the tensors' bytes
_TEXT = {"SHORT_BINUNICODE", "BINUNICODE", "SHORT_BINBYTES", "BINBYTES"}


class _Dictionary:
    """Stands in for Flair's."""

    idx2item: list[str]


def read_flair_file(path: Path) -> dict[str, Any]:
    respelt = io.BytesIO()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive, zipfile.ZipFile(respelt, "w") as copy:
            for name in archive.namelist():
                content = archive.read(name)
                copy.writestr(name, _protocol_2(io.BytesIO(content)) if name.endswith("/data.pkl") else content)
    else:
        stream = io.BytesIO(path.read_bytes())
        respelt.writelines([*(_protocol_2(stream) for _ in range(_LEGACY_PICKLES)), stream.read()])
    respelt.seek(0)
    # A dictionary that has been used also holds a defaultdict(int).
    stand_ins: list[Any] = [(_Dictionary, "flair.data.Dictionary"), (lambda _: {}, "collections.defaultdict"), int]
    with torch.serialization.safe_globals(stand_ins):
        return torch.load(respelt, map_location="cpu", weights_only=True)


def _protocol_2(stream: io.BytesIO) -> bytes:
    """The stream's next pickle. Bytes, which are the dictionary's characters in UTF-8, become text."""
    content = stream.getvalue()
    steps: list[bytes | str] = []  # text is spelt last, as it may turn out to name a class
    texts: dict[int, str] = {}
    remembered = 0
    for code, value, start in pickletools.genops(stream):
        if code.name in _TEXT:
            steps.append(value.decode() if isinstance(value, bytes) else str(value))
        elif code.name == "MEMOIZE":
            if isinstance(last := steps[-1], str):
                texts[remembered] = last
            else:
                steps.append(pickle.LONG_BINPUT + struct.pack("<I", remembered))
            remembered += 1
        elif code.name.endswith("BINGET") and value in texts:
            steps.append(texts[value])
        elif code.name == "STACK_GLOBAL":
            steps[-2:] = [pickle.GLOBAL + f"{steps[-2]!s}\n{steps[-1]!s}\n".encode()]
        elif code.name not in {"PROTO", "FRAME"}:
            steps.append(content[start : stream.tell()])
    return b"".join(
        pickle.BINUNICODE + struct.pack("<I", len(step.encode())) + step.encode() if isinstance(step, str) else step
        for step in steps
    )
