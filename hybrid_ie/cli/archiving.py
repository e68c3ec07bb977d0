"""`hybrid-ie extract --db`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from hashlib import file_digest, sha256
from importlib.metadata import version
from pathlib import Path

from hybrid_ie.archive import Archive, VoteQuery
from hybrid_ie.archive.queries.report import remarks, removal
from hybrid_ie.archive.updating.missing import Missing, missing
from hybrid_ie.archive.updating.update import Update
from hybrid_ie.cli.options import add_extractor_options
from hybrid_ie.core.progress import note
from hybrid_ie.core.result import Result
from hybrid_ie.members.model import BUNDLED
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie.privacy import Screen
from hybrid_ie.privacy.messages import FileNames
from hybrid_ie.privacy.results import hidden_result
from hybrid_ie.readers import ocr

_COUNTED_ONCE = ("csv", "xlsx", "popolo")
_NO_BEARING_ON_RESULTS = ("llm_cache", "llm_concurrency", "llm_timeout")


def start_update(args: Namespace, extractor: Extractor) -> Update:
    add_extractor_options(parser := ArgumentParser())
    options = {name: getattr(args, name) for name in vars(parser.parse_args([])) if name not in _NO_BEARING_ON_RESULTS}
    options |= {
        "model": args.model or BUNDLED,
        "roster": extractor.roster and extractor.roster.fingerprint,
        "domain": args.domain,
        "ocr": ocr.is_installed(),
        "version": version("hybrid-ie"),
    }
    if args.llm_url or args.llm_in_process:
        del options["llm_answers"]  # the run itself adds to that file
    given = {name: value for name, value in options.items() if value}
    archive = Archive(args.db)
    archive.check_task(extractor.manifest.task.name)
    return Update(archive, json.dumps(given, sort_keys=True, default=_content))


def stored_results(update: Update, format_name: str, hides: bool) -> Iterator[Result]:
    """The inputs' results as the archive has them, corrected, and whether or not they were read in this run."""
    screen, files = update.archive.screens(), FileNames()
    for key, result in _stored(update, format_name):
        if hides:
            own = Screen(result, rulings=screen(None).rulings) if key in update.unstored else screen(key)
            result = hidden_result(result, own, files)
        yield result


def _stored(update: Update, format_name: str) -> Iterator[tuple[str, Result]]:
    written: set[tuple[str, int | None]] = set()
    for key, name in update.inputs.items():
        if key in update.unstored:
            yield key, update.unstored[key]
            continue
        stored = update.archive.get(key)
        events = stored.result.events
        if format_name in _COUNTED_ONCE:
            # A vote that counts from a document which is no input of this run is still written, once.
            inputs = update.inputs.keys() - update.unstored.keys() if stored.left_out else set()
            repeated = {
                vote.at for vote in stored.left_out if vote.key in inputs or (vote.key, vote.at_there) in written
            }
            written |= {(vote.key, vote.at_there) for vote in stored.left_out}
            events = [event for event in events if event.voting.start not in repeated]
            if stored.summary.duplicate_of and not events:
                continue
        yield key, stored.result.model_copy(update={"id": name, "events": events})


def report(update: Update, args: Namespace) -> None:
    archive = update.archive
    for gone in missing(update, (path for path in args.paths if Path(path).is_dir())):
        note(_deal_with(gone, archive, args))
    for key in update.unstored:
        if archive.summary(key):
            note(f"it could not be read, so what was read before is kept: {key}")
    for remark in remarks(archive.documents_around(update.inputs)):
        note(remark)
    note(
        f"documents: {len(update.inputs) - update.unchanged} read, {update.unchanged} unchanged. In {args.db}: "
        f"meetings {archive.count_meetings()}, votes {archive.count()}, "
        f"to review {archive.count(VoteQuery(needs_review=True))}"
    )


def _deal_with(gone: Missing, archive: Archive, args: Namespace) -> str:
    if gone.empty_folder:
        return (
            f"kept, as {gone.empty_folder} holds no minute and may be a disk that is not mounted "
            f"(hybrid-ie archive delete removes it): {gone.key}"
        )
    if not args.prune:
        return f"its file has gone, but it is kept (--prune removes it): {gone.key}"
    return removal(gone.key, archive.delete(gone.key))


def _content(path: Path) -> str:
    """A file or folder by what it holds, so that a model changed in place is a change, and a moved one is not."""
    digest = sha256()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file() and not file.name.startswith("."):
            with file.open("rb") as content:
                digest.update(file_digest(content, "sha256").digest())
    return digest.hexdigest()
