"""`hybrid-ie label`."""

from argparse import Namespace
from collections import Counter
from contextlib import nullcontext
from typing import Any

from hybrid_ie.cli.overwriting import documents_in
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note, track
from hybrid_ie.core.task import Task
from hybrid_ie.output.csv import write_records
from hybrid_ie.output.listing import write_lines
from hybrid_ie.readers import Failure, read_documents
from hybrid_ie.training.distant import Labeller, read_records
from hybrid_ie.training.distant.labeller import Ambiguity, Labelling

_REPORT_COLUMNS = ["publication", "reason", "records", "labels", "start", "end", "text"]


def run(args: Namespace) -> int:
    records = read_records(args.records, Task.load(args.task))
    if not 1 <= args.min_fields <= (most := max(len(record.columns) for record in records)):
        raise HybridIEError(f"--min-fields is {args.min_fields}, and {args.records} has {most} columns that are labels")
    labeller, counts, rows = Labeller(records, args.min_fields), Counter[str](), []
    with (
        open_destination(args.output) as output,
        open_destination(args.report) if args.report else nullcontext() as report,
    ):
        for document in track(read_documents(documents_in(args)), "Labelling"):
            if isinstance(document, Failure):
                counts["unreadable"] += 1
                note(document.warnings[0])
                continue
            labelling = labeller.label(document)
            counts["labelled" if labelling.record else "ambiguous" if labelling.ambiguities else "unmatched"] += 1
            rows += [_report_row(document, ambiguity) for ambiguity in labelling.ambiguities]
            if labelling.record:
                write_lines([_line(document, labelling, f"{args.records.name}, {labelling.record.place}")], output)
        if report:
            write_records(_REPORT_COLUMNS, rows, report)
    for row in () if args.report else rows:
        quoted = f"{row['text']!r} at {row['start']} ({', '.join(row['labels'])}): " if row["text"] else ""
        note(f"ambiguous: {row['publication']!r}: {quoted}{row['reason']} ({', '.join(row['records'])})")
    note(
        f"publications: {counts['labelled']} labelled, {counts['ambiguous']} ambiguous, "
        f"{counts['unmatched']} with under {args.min_fields} fields of any record, {counts['unreadable']} unreadable. "
        f"Ambiguous values left unlabelled: {len(rows) - counts['ambiguous']}"
    )
    return 1 if counts["unreadable"] else 0


def _line(document: Document, labelling: Labelling, record: str) -> dict[str, Any]:
    """As its `meeting`, the record keeps all its publications on one side of any split."""
    spans = [span.model_dump(include={"start", "end", "text", "label"}) for span in labelling.spans]
    given = document.model_dump(include={"id", "text", "domain"}, exclude_none=True)
    return given | {"spans": spans, "annotated": labelling.annotated, "meeting": record}


def _report_row(document: Document, ambiguity: Ambiguity) -> dict[str, Any]:
    found = {"reason": ambiguity.reason, "records": ambiguity.records, "labels": list(ambiguity.labels)}
    return dict.fromkeys(_REPORT_COLUMNS) | {"publication": document.id} | found | dict(ambiguity.quote or {})
