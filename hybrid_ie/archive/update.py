"""Bring an archive up to date with files. Each document is stored as it is done, so a killed run loses nothing."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from pathlib import Path

from hybrid_ie.archive.records import upload_key
from hybrid_ie.archive.store import Archive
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
    #: Failures of paths that are no files. A slip of typing or an unplugged disk must not change the archive.
    unstored: dict[str, Result] = field(default_factory=dict)

    def run(self, files: Iterable[str], runner: Runner) -> Iterator[Result]:
        """Yields each new result once it is stored."""
        for job, result in runner(job for file in files for job in self._changed(file)):
            if job.stamp:
                self.archive.store(job.key, result, stamp=job.stamp)
            else:
                self.unstored[job.key] = result
            yield result

    def missing(self, folders: Iterable[str]) -> list[str]:
        """The keys of the documents below these folders whose files have gone."""
        below = tuple(key_of(folder).rstrip(os.sep) + os.sep for folder in folders)
        stored = (key for prefix in below for key in self.archive.keys(prefix) if key not in self.inputs)
        return sorted({key for key in stored if not Path(key).exists()})

    def _changed(self, file: str) -> Iterator[Job]:
        key, is_regular = key_of(file), file != "-" and Path(file).is_file()
        stamp = self._stamp(_digest(file)) if is_regular else ""
        if key in self.inputs or (is_regular and self._skips(key, stamp, file)):
            return
        repeats: Counter[str] = Counter()
        for job in jobs_in(file):
            if job.document is None:
                job.key, job.stamp = key, stamp
            else:
                job.key = f"{key}#{job.name.removeprefix(f'{printable(file)}:')}"
                if not is_regular:
                    job.key = upload_key(job.name, job.document.text.encode())
                repeats[job.key] += 1
                job.key += f"#{repeats[job.key]}" * (repeats[job.key] > 1)
                job.stamp = self._stamp(job.document.model_dump_json(exclude={"id"}))
                if job.key in self.inputs or self._skips(job.key, job.stamp, job.name):
                    continue
            self.inputs[job.key] = printable(job.name)
            yield job
        # A file that changed takes with it the documents that it no longer holds.
        for gone in [key, *self.archive.keys(f"{key}#")] if is_regular else []:
            if gone not in self.inputs and (gone == key or not Path(gone).exists()):
                self.archive.withdraw(gone)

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
