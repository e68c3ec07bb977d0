"""How often votes of each confidence are right, on whole minutes with a labelled record.

python benchmarks/calibration.py MINUTES.jsonl... [--model DIR]
"""

import argparse
from itertools import pairwise
from pathlib import Path
from statistics import mean

from hybrid_ie import Extractor
from hybrid_ie.labelled import read_gold
from hybrid_ie.scoring.record import judge_minute

_EDGES = (0, 0.5, 0.8, 0.9, 0.97, 1.001)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("minutes", nargs="+", type=Path)
    parser.add_argument("--model")
    args = parser.parse_args()
    extractor, minutes = Extractor.load(args.model), read_gold(args.minutes).minutes
    verdicts = [each for minute in minutes for each in judge_minute(minute, extractor.extract(minute.text)).verdicts]
    print("| confidence | votes | mean confidence | right |\n|---|--:|--:|--:|")
    gap = 0.0
    for low, high in pairwise(_EDGES):
        if own := [verdict for verdict in verdicts if low <= verdict.event.confidence < high]:
            said, right = mean(each.event.confidence for each in own), mean(each.right for each in own)
            gap += abs(said - right) * len(own) / len(verdicts)
            print(f"| {low} to {min(high, 1)} | {len(own)} | {said:.0%} | {right:.0%} |")
    print(f"\nexpected calibration error: {100 * gap:.1f} points")


if __name__ == "__main__":
    main()
