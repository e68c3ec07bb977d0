"""How many of the record's errors a person meets at the head of the queue.

python benchmarks/review_queue.py LABELLED_MINUTES RESULTS     the results of `extract --format jsonl`
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hybrid_ie.archive import Archive
from hybrid_ie.labelled import read_gold
from hybrid_ie.scoring.record.minute import judge_minute
from hybrid_ie.scoring.record.results import read_results
from hybrid_ie.scoring.record.votes import Verdict


def errors(verdicts: list[Verdict]) -> tuple[int, int]:
    """Wrong votes, and wrong ballots other than those in favour."""
    wrong = [ballot for verdict in verdicts for ballot in verdict.ballots - verdict.right_ballots]
    return sum(not verdict.right for verdict in verdicts), sum(ballot.stance != "favor" for ballot in wrong)


def main(gold: Path, predicted: Path, archive: Archive) -> None:
    _, minutes = read_gold([gold])
    results, _ = read_results(predicted, minutes)
    verdicts = {}
    for minute, result in zip(minutes, results, strict=True):
        archive.store(minute.id, result)
        verdicts |= {(minute.id, each.event.voting.start): each for each in judge_minute(minute, result).verdicts}
    places = [(check.key, check.at) for check in archive.queue(limit=10**6).checks if check.kind == "vote"]
    queued = [verdicts[place] for place in places if place in verdicts]
    print("votes looked at, wrong votes met, wrong dissents met")
    for name, seen in {
        "a tenth": queued[: len(verdicts) // 10],
        "a quarter": queued[: len(verdicts) // 4],
        "the whole queue": queued,
        "all votes": list(verdicts.values()),
    }.items():
        print(f"{name:16}", len(seen), *errors(seen))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Archive(Path(scratch) / "votes.db"))
