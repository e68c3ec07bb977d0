"""Bring an archive up to date with files. Each document is stored as it is done, so a killed run loses nothing."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from pathlib import Path

from hybrid_ie.archive.records import upload_key
from hybrid_ie.archive.store import Archive
from hybrid_ie.core.citing import cite_files
from hybrid_ie.core.document import Document
from hybrid_ie.core.files import printable
from hybrid_ie.core.result import Result
from hybrid_ie.pipeline.jobs import Job, Runner, jobs_in


@dataclass
class Update:
    """One run. `recipe` stands for all that shapes a result besides its document, such as the model and roster."""

    archive: Archive
    recipe: str
    #: Each input's key and its name as given, in order.
    inputs: dict[str, str] = field(default_factory=dict)
    unchanged: int = 0
    #: Failures that change nothing: a slip of typing, an unplugged disk, or a file that was read before and is locked.
    unstored: dict[str, Result] = field(default_factory=dict)
    #: The inputs that could not be read.
    failed: set[str] = field(default_factory=set)

    def run(self, files: Iterable[str], runner: Runner, citations: Mapping[str, str] | None = None) -> Iterator[Result]:
        """Yields each new result once it is stored. `citations` come from `cite_files`."""
        files = list(files)
        citations = citations or cite_files(files)
        for job, result in runner(job for file in files for job in self._changed(file, citations[file])):
            if result.status == "failed":
                self.failed.add(job.key)
            if job.stamp and not (result.status == "failed" and self._was_read(job.key)):
                self.archive.store(job.key, result, stamp=job.stamp)
            else:
                self.unstored[job.key] = result
            yield result
        for key in {key_of(file) for file in files if Path(file).is_file()}:
            self._drop_what_it_no_longer_holds(key)
        self.archive.settle()

    def _was_read(self, key: str) -> bool:
        stored = self.archive.as_extracted(key)
        return stored.status != "failed" if stored else bool(self.archive.keys(f"{key}#"))

    def _drop_what_it_no_longer_holds(self, file: str) -> None:
        """A line that is no longer seen in a file that is partly unreadable may be the line that failed."""
        held = [file, *self.archive.keys(f"{file}#")]
        is_whole = self.failed.isdisjoint(held)
        for key in held:
            is_unseen = key not in self.inputs and (key == file or not os.path.lexists(key))
            if is_unseen and (stored := self.archive.as_extracted(key)) and (is_whole or stored.status == "failed"):
                self.archive.withdraw(key)

    def _changed(self, file: str, source: str) -> Iterator[Job]:
        key, is_regular = key_of(file), file != "-" and Path(file).is_file()
        digest = _digest(file) if is_regular else ""
        stamp = self._stamp(digest) if is_regular else ""
        if key in self.inputs or (is_regular and self._skips(key, stamp, file)):
            return
        repeats: Counter[str] = Counter()
        for job in jobs_in(file, source):
            if job.document is None and job.content is None:
                job.key, job.stamp = key, stamp
            else:
                job.key = f"{key}#{job.name.removeprefix(f'{printable(file)}:')}"
                if job.document and not is_regular:
                    job.key = upload_key(job.source, job.document.text.encode())
                repeats[job.key] += 1
                job.key += f"#{repeats[job.key]}" * (repeats[job.key] > 1)
                digest = sha256(job.content or b"").hexdigest()
                job.stamp = self._stamp(job.document.model_dump_json(exclude={"id"}) if job.document else digest)
                if job.key in self.inputs or self._skips(job.key, job.stamp, job.name):
                    continue
            self.inputs[job.key] = printable(job.name)
            job.document = job.document or self._scanned_before(job, digest)
            yield job

    def _scanned_before(self, job: Job, digest: str) -> Document | None:
        """OCR takes far longer than extraction, so it is not repeated while the file is the same."""
        result = self.archive.as_extracted(job.key)
        if not (result and result.ocr and result.ocr.sha256 == digest):
            return None
        name, ocr = printable(job.name), result.ocr
        return Document(id=name, text=result.text, paged=True, warnings=ocr.warnings, ocr=ocr)

    def _skips(self, key: str, stamp: str, name: str) -> bool:
        if current := self.archive.is_current(key, stamp):
            self.inputs[key] = printable(name)
            self.unchanged += 1
        return current

    def _stamp(self, content: str) -> str:
        return sha256(f"{self.recipe}\n{content}".encode()).hexdigest()


def key_of(path: str | Path) -> str:
    return printable(os.path.realpath(path))


def _digest(file: str) -> str:
    try:
        with Path(file).open("rb") as content:
            return file_digest(content, "sha256").hexdigest()
    except OSError:
        return ""  # the reader will say why
