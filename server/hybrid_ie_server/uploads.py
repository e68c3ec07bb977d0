"""Read uploaded files, each in its own process, so that one that hangs or crashes a reader fails alone."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process

from pydantic import TypeAdapter

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers import Failure
from hybrid_ie.readers.ocr import PROGRESS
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
                raise Unreadable("too_large", say("too_many_documents", limit=self._limits.batch_documents))
        except Unreadable as error:
            return [Failure.of(name, error)]
        return [_LINE.validate_json(line) for line in lines]

    async def _run(self, content: bytes, name: str) -> bytes:
        # -P keeps the working folder off the import path. A session of its own outlives a Ctrl-C meant for the server.
        command = sys.executable, "-P", "-m", "hybrid_ie_server.reader_process", str(self._limits.reader_memory_bytes)
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        try:
            output = await self._output(process, f"{json.dumps(name)}\n".encode() + content)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            raise Unreadable("corrupt", say("reader_crashed"))
        return output

    async def _output(self, process: Process, request: bytes) -> bytes:
        """A reader reports each page that it starts to read by OCR, and has its time afresh for each."""
        assert process.stdin and process.stdout and process.stderr
        seconds, clock = self._limits.reader_seconds, asyncio.get_running_loop().time
        last_moment = clock() + max(seconds, self._limits.ocr_seconds)
        process.stdin.write(request)
        process.stdin.close()
        output = asyncio.ensure_future(process.stdout.read())
        try:
            async with asyncio.timeout(seconds) as deadline:
                while report := await process.stderr.read(4096):
                    if PROGRESS.encode() in report:
                        deadline.reschedule(min(clock() + seconds, last_moment))
                await process.wait()
                return await output
        except TimeoutError:
            if deadline.when() == last_moment:
                raise Unreadable("too_large", say("slow_ocr", seconds=f"{self._limits.ocr_seconds:g}")) from None
            raise Unreadable("corrupt", say("slow_reading", seconds=f"{seconds:g}")) from None
        finally:
            output.cancel()
