"""Replies kept on disk, one file each, named by a hash of all that shapes them."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pydantic import ValidationError

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.members.llm.backend import Completion, Request

_FORMAT_VERSION = 1


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / f"v{_FORMAT_VERSION}"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise HybridIEError(f"cannot keep a cache in {folder}: {error.strerror}") from error

    def get(self, identity: str, request: Request) -> Completion | None:
        with suppress(OSError, ValidationError):
            completion = Completion.model_validate_json(self._file(identity, request).read_bytes())
            completion.usage = replace(completion.usage, cached=1)
            return completion
        return None

    def put(self, identity: str, request: Request, completion: Completion) -> None:
        # A full disk costs only the asking again.
        with suppress(OSError, HybridIEError):
            write_whole(self._file(identity, request), completion.model_dump_json())

    def _file(self, identity: str, request: Request) -> Path:
        return self._folder / f"{sha256((identity + request.model_dump_json()).encode()).hexdigest()}.json"
