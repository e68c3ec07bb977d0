"""Score ballots on the votes that were found, whatever their subject, and count why the others are missing.

hybrid-ie extract MINUTES.jsonl --format jsonl > results.jsonl
python benchmarks/people.py MINUTES.jsonl results.jsonl
"""

import argparse
from collections import Counter
from pathlib import Path

from hybrid_ie.labelled import read_gold
from hybrid_ie.scoring.record import read_results
from hybrid_ie.scoring.record.ballots import cast, given_ballots, labelled_ballots
from hybrid_ie.scoring.record.pairing import Offsets, pair_events


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=Path)
    parser.add_argument("results", type=Path)
    args = parser.parse_args()
    minutes = read_gold([args.minutes]).minutes
    results, _ = read_results(args.results, minutes)
    ballots: Counter[str] = Counter()
    missing: Counter[str] = Counter()
    for minute, result in zip(minutes, results, strict=True):
        for event_at, vote_at in pair_events(result.events, minute.votes, Offsets(result.text, minute.text)).items():
            event, vote = result.events[event_at], minute.votes[vote_at]
            if not vote.optional:
                given, labelled = cast(given_ballots(event, vote, minute.members)), labelled_ballots(vote)
                ballots.update(given=len(given), labelled=len(labelled), right=len(given & labelled))
                missing[", ".join(event.incomplete) or "no reason"] += len(labelled - given)
    precision, recall = (100 * ballots["right"] / max(ballots[whole], 1) for whole in ("given", "labelled"))
    print(f"{ballots['labelled']} ballots: precision {precision:.1f}, recall {recall:.1f}")
    for reason, count in (+missing).most_common():
        print(f"{count:6} missing: {reason}")


if __name__ == "__main__":
    main()
