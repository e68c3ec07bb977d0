"""What checking one minute of a council does for its other minutes.

    python benchmarks/checked_minute.py MINUTES.jsonl... [--fewest 3]

The labelled record stands in for a reviewer. It confirms, corrects or removes each vote of a council's first minute
that has any. The checked passages are downloaded, `train --config adapt` learns them, and the others are scored.
"""

import argparse
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from hybrid_ie import Extractor
from hybrid_ie.archive import Archive
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event
from hybrid_ie.labelled import read_gold
from hybrid_ie.labelled.minutes import LabelledMinute
from hybrid_ie.scoring.record import RecordCounts, Verdict, judge_minute
from hybrid_ie_server.training_passages import write_passages


def corrected(verdict: Verdict, text: str) -> Event:
    event, vote = verdict.event.model_copy(), verdict.vote
    assert vote
    if "subject" in verdict.faults:
        start, end = min(vote.subjects, key=lambda place: abs(place[0] - vote.at[0]))
        event.subject = Quote(start=start, end=end, text=text[start:end])
    event.outcome = event.outcome if event.outcome in vote.outcome else vote.outcome[0]
    event.counts, event.kind = vote.counts, event.kind if verdict.right_kind else vote.kind
    return event


def adapted(bundled: Extractor, minute: LabelledMinute, folder: Path) -> Extractor:
    archive, result = Archive(folder / "votes.db"), bundled.extract(minute.text)
    archive.store(minute.id, result)
    for verdict in judge_minute(minute, result).verdicts:
        at = verdict.event.voting.start
        if not verdict.vote:
            archive.remove(minute.id, at)
        elif (event := corrected(verdict, minute.text)) == verdict.event:
            archive.confirm(minute.id, at)
        else:
            archive.replace(minute.id, at, event)
    with (folder / "checked.jsonl").open("wb") as file:
        write_passages([archive.get(minute.id)], file)
    arguments = ["train", folder / "checked.jsonl", "--config", "adapt", "--out", folder / "model"]
    subprocess.run([sys.executable, "-m", "hybrid_ie", *arguments], check=True, capture_output=True)
    return Extractor.load(folder / "model")


def errors(extractor: Extractor, minutes: list[LabelledMinute]) -> int:
    """Votes that are wrong, false or missed."""
    counts = RecordCounts.total(judge_minute(minute, extractor.extract(minute.text)).counts for minute in minutes)
    return counts.votes.given - counts.votes.right + counts.votes.gold - counts.detected


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("minutes", nargs="+", type=Path)
    parser.add_argument("--fewest", type=int, default=3, help="minutes that a council must have")
    args = parser.parse_args()
    councils, bundled = defaultdict(list), Extractor.load()
    for minute in read_gold(args.minutes).minutes:
        councils[minute.council].append(minute)
    print("| council | votes checked | votes scored | errors before | errors after |\n|---|--:|--:|--:|--:|")
    for council, minutes in councils.items():
        if len(minutes) >= args.fewest:
            first, *others = sorted(minutes, key=lambda minute: not minute.votes)
            with TemporaryDirectory() as folder:
                after = errors(adapted(bundled, first, Path(folder)), others)
            scored = sum(len(minute.votes) for minute in others)
            print(f"| {council} | {len(first.votes)} | {scored} | {errors(bundled, others)} | {after} |", flush=True)


if __name__ == "__main__":
    main()
