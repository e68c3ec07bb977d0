"""Read labelled files and folders into examples."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.files import list_files
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.citilink import read_citilink
from hybrid_ie.labelled.conll import SUFFIXES, is_conll, read_conll
from hybrid_ie.labelled.frames import check_attendance, check_frames
from hybrid_ie.labelled.harem import is_harem, read_harem
from hybrid_ie.labelled.lines import LabelledLine, located, read_text
from hybrid_ie.labelled.minutes import holds_minutes

# VotIE's "M01_Alandroal_cm_002_2021-10-22_seg007" is an item of CitiLink's "Alandroal_cm_002_2021-10-22".
_CODED_ID = re.compile(r"(?P<code>M\d+)_(?=(?P<name>[^_]+)_.*_seg)")
_CITILINK = re.compile(r'"municipalities"\s*:\s*\[')
_HAS_TEXT = re.compile(r'"(text|tokens)"\s*:')
_HAS_LABELS = re.compile(r'"(spans|labels)"\s*:\s*\[')
_log = logging.getLogger(__name__)


def read_examples(paths: Iterable[Path], task: Task | None = None) -> list[Example]:
    """Read labelled JSONL, CoNLL, HAREM and CitiLink files, and folders of them. Labels must be the task's."""
    examples: list[Example] = []
    ids: set[str] = set()
    for path in map(Path, paths):
        found = [example for file, text in _labelled_files(path) for example in _read(file, text, task, ids)]
        if not found:
            raise HybridIEError(f"{path}: no labelled examples; give labelled JSONL, CoNLL, HAREM or CitiLink files")
        examples += found
    coded = [(_CODED_ID.match(example.id), example.domain) for example in examples]
    codes: dict[str | None, str | None] = {
        match["name"]: domain for match, domain in coded if match and match["code"] == domain
    }
    for example in examples:
        example.domain = codes.get(example.domain, example.domain)
    return examples


def is_corpus_file(path: Path) -> bool:
    """Whether it is HAREM or named as CoNLL, which hold documents that no other reader finds."""
    suffix = path.suffix.lower() if path.is_file() else ""
    return suffix in SUFFIXES or (suffix == ".json" and is_harem(read_text(path)))


def holds_labels(text: str) -> bool:
    """Whether a JSON or JSONL file has labelled spans."""
    return bool(_CITILINK.search(text) or is_harem(text) or (_HAS_TEXT.search(text) and _HAS_LABELS.search(text)))


def _labelled_files(path: Path) -> Iterable[tuple[Path, str]]:
    if not path.is_dir():
        yield path, read_text(path)
        return
    for file in map(Path, list_files([path])):
        if file.suffix.lower() in (".json", ".jsonl"):
            text = read_text(file)
            if holds_labels(text):
                yield file, text
            elif not holds_minutes(text):
                _log.warning("%s: passed over, as it holds no labelled text", file)
        elif file.suffix.lower() in (*SUFFIXES, ".txt", ".tsv") and is_conll(file, text := read_text(file)):
            yield file, text


def _read(file: Path, text: str, task: Task | None, ids: set[str]) -> list[Example]:
    labels = (task or Task.load()).labels
    if holds_minutes(text):
        raise HybridIEError(f"{file} labels the record of whole minutes, which can be scored but has no spans to learn")
    if file.suffix.lower() != ".jsonl" and _CITILINK.search(text):
        with located(file):
            examples = [_unique(example, ids) for example in read_citilink(text, labels)]
    elif is_harem(text):
        with located(file):
            examples = [_unique(_example(line, str(file), task), ids) for line in read_harem(text)]
    else:
        examples = []
        for number, line in read_conll(file, text) if is_conll(file, text) else _json_lines(file, text):
            with located(file, number):
                examples.append(_unique(_example(line, f"{file}:{number}", task), ids))
    used = {span.label for example in examples if not example.annotated for span in example.spans}
    parents = {labels[name].parent for name in used if name in labels} - {None}
    annotated = frozenset(used | {name for name, label in labels.items() if label.parent in parents})
    for example in examples:
        # A file with no span at all is a file of negative examples.
        example.annotated = example.annotated or annotated or frozenset(labels)
    return examples


def _json_lines(file: Path, text: str) -> Iterable[tuple[int, LabelledLine]]:
    for number, line in numbered_lines(text):
        with located(file, number):
            record = parse_record(line, LabelledLine)
        yield number, record


def _unique(example: Example, ids: set[str]) -> Example:
    if example.id in ids:
        raise HybridIEError(f"the id {example.id!r} is already used; each example needs its own, across all files")
    ids.add(example.id)
    return example


def _example(line: LabelledLine, default_id: str, task: Task | None) -> Example:
    document = line.document(default_id)
    tokens = line.token_edges(document.text)
    spans = {(span.start, span.end, span.label): span for span in line.spans_in(document.text, tokens)}
    labels = {span.label for span in spans.values()}
    if line.annotated and (unlisted := labels - line.annotated):
        raise HybridIEError(f'it has a {min(unlisted)} span, but "annotated" does not list that label')
    frames = None if line.frames is None else [frame.quoted(document.text) for frame in line.frames]
    attendance = None if line.attendance is None else [frame.quoted(document.text) for frame in line.attendance]
    check_attendance(attendance or ())
    if task:
        _check_against(task, line.annotated or labels, spans.values())
        check_frames(frames or (), spans.values(), task)
    coded = _CODED_ID.match(document.id)
    return Example(
        **dict(document),
        spans=[spans[key] for key in sorted(spans)],
        tokens=tokens,
        meeting=line.meeting or document.id[coded.end() if coded else 0 :].split("_seg")[0],
        annotated=line.annotated or frozenset(),
        frames=frames,
        attendance=attendance,
    )


def _check_against(task: Task, labels: Iterable[str], spans: Iterable[Span]) -> None:
    if unknown := set(labels) - set(task.labels):
        raise HybridIEError(
            f"the task {task.name!r} has no label {min(unknown)!r}; it has {', '.join(task.labels)}. "
            "Correct the label, or give your own task with --task"
        )
    for span in spans:
        if span.kind and span.kind not in (kinds := task.labels[span.label].kinds):
            raise HybridIEError(f"{span.kind!r} is not a kind of {span.label}; it has {', '.join(kinds) or 'none'}")
