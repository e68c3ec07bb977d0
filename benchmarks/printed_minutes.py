"""Score labelled minutes as text, printed with running headers and line numbers, and as 200 dpi scans of that print.

    python benchmarks/printed_minutes.py MINUTES.jsonl [--scan-up-to CHARACTERS] [--cache DIR] [--model DIR]

OCR takes seconds a page, so only minutes up to the given length are scanned, and what was read is kept in the
cache. Empty the cache after a change to the readers.
"""

import argparse
from pathlib import Path

from hybrid_ie import Extractor
from hybrid_ie.core.document import Document
from hybrid_ie.core.jsonl import numbered_lines, parse_record
from hybrid_ie.labelled.minutes import LabelledMinute, MinuteLine
from hybrid_ie.readers import Failure, read_bytes
from hybrid_ie.scoring.record import JudgedMinute, judge_minute, report_record
from hybrid_ie.training.printed.printer import Layout, printed
from hybrid_ie.training.printed.scanner import scanned

FIGURES = ("votes", "vote_f1", "ballot_f1", "attendance_f1", "date_and_number", "flagged")


def read(pdf: bytes, minute: LabelledMinute) -> Document:
    (document,) = read_bytes(pdf, minute.id)
    if isinstance(document, Failure):
        raise SystemExit(document.warnings[0])
    return document


def read_scan(minute: LabelledMinute, cache: Path | None) -> Document:
    kept = cache / f"{minute.id}.json" if cache else None
    if kept and kept.exists():
        return Document.model_validate_json(kept.read_bytes())
    document = read(scanned(printed(minute.text, Layout())), minute)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(document.model_dump_json(), "utf-8")
    return document


def show(form: str, judged: list[JudgedMinute]) -> None:
    figures = report_record(judged).overall
    print(f"| {form} | {len(judged)} | {' | '.join(str(getattr(figures, name)) for name in FIGURES)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("minutes", type=Path)
    parser.add_argument("--scan-up-to", type=int, default=11_000, metavar="CHARACTERS")
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--model")
    args = parser.parse_args()
    lines = numbered_lines(args.minutes.read_text("utf-8"))
    minutes = [parse_record(line, MinuteLine).minute(str(number)) for number, line in lines]
    extractor = Extractor.load(args.model)

    def judge(minute: LabelledMinute, document: Document | str) -> JudgedMinute:
        return judge_minute(minute, extractor.extract(document))

    print(f"| form | minutes | {' | '.join(FIGURES)} |\n|---|{'--:|' * (len(FIGURES) + 1)}")
    as_text = {minute.id: judge(minute, minute.text) for minute in minutes}
    show("text", list(as_text.values()))
    show("printed", [judge(minute, read(printed(minute.text, Layout()), minute)) for minute in minutes])
    if short := [minute for minute in minutes if len(minute.text) <= args.scan_up_to]:
        show("text of those scanned", [as_text[minute.id] for minute in short])
        show("scanned", [judge(minute, read_scan(minute, args.cache)) for minute in short])


if __name__ == "__main__":
    main()
