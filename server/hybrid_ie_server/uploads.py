"""Read uploaded files, each in its own process, so that one that hangs or crashes a reader fails alone."""

import asyncio
import json
import sys
from asyncio.subprocess import DEVNULL, PIPE

from pydantic import TypeAdapter

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.readers import Failure
from hybrid_ie_server.lanes import CORES
from hybrid_ie_server.limits import Limits

_LINE: TypeAdapter[Failure | Document] = TypeAdapter(Failure | Document)


class UploadReader:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._processes = asyncio.Semaphore(4 * CORES)

    async def read(self, content: bytes, name: str) -> list[Document | Failure]:
        try:
            async with self._processes:
                lines = (await self._run(content, name)).splitlines()
            if len(lines) > self._limits.batch_documents:
                raise Unreadable("too_large", f"over the limit of {self._limits.batch_documents} documents; split it")
        except Unreadable as error:
            return [Failure.of(name, error)]
        return [_LINE.validate_json(line) for line in lines]

    async def _run(self, content: bytes, name: str) -> bytes:
        seconds = self._limits.reader_seconds
        # -P keeps the working folder off the import path. A session of its own outlives a Ctrl-C meant for the server.
        command = sys.executable, "-P", "-m", "hybrid_ie_server.reader_process", str(self._limits.reader_memory_bytes)
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True
        )
        try:
            output, _ = await asyncio.wait_for(process.communicate(f"{json.dumps(name)}\n".encode() + content), seconds)
        except TimeoutError:
            raise Unreadable(
                "corrupt", f"reading it took over {seconds:g} seconds; save it again, or in parts"
            ) from None
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            raise Unreadable("corrupt", "its reader crashed or ran out of memory; save it again, or in another format")
        return output
