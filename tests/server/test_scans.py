"""Scans and ZIP archives in the service."""

import asyncio
import io
import json
import sys
import zipfile
from asyncio.subprocess import PIPE

import pytest

from hybrid_ie.core.errors import Unreadable
from hybrid_ie.readers.ocr import PROGRESS
from hybrid_ie_server.limits import Limits
from hybrid_ie_server.uploads import UploadReader


def test_a_zip_with_a_scan_gives_a_result_for_each_file(client, examples):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.write(examples / "ata-digitalizada.pdf", "a.pdf")
        archive.writestr("b.rtf", r"{\rtf1 Ata}")
    response = client.post("/v1/extract/files", files={"files": ("atas.zip", file.getvalue())}, timeout=300)
    scan, text = map(json.loads, response.text.splitlines())
    assert (scan["id"], scan["ocr"]["pages"], len(scan["events"])) == ("atas.zip:a.pdf", [1], 2)
    assert (text["id"], text["text"], text["ocr"]) == ("atas.zip:b.rtf", "Ata", None)


def slow_pages(limits, count):
    """A reader that takes half a second over each page."""
    script = f"import os, time\nfor _ in range({count}): os.write(2, b'{PROGRESS}'); time.sleep(0.5)\nprint('done')"

    async def run():
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", script, stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
        try:
            return await UploadReader(limits)._output(process, b"")
        finally:
            await process.wait()

    return asyncio.run(run())


def test_each_page_has_its_time_afresh_up_to_a_limit():
    assert slow_pages(Limits(reader_seconds=2), 6).strip() == b"done"
    with pytest.raises(Unreadable, match=r"OCR took over 2\.5 seconds"):
        slow_pages(Limits(reader_seconds=2, ocr_seconds=2.5), 6)
