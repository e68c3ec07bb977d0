"""Score the distant labels, and each system's predictions, against the truth: python figures.py SYSTEM..."""

import sys
from pathlib import Path

from hybrid_ie.labelled import read_examples
from hybrid_ie.scoring import read_predictions, score

truth, test = read_examples([Path("truth.jsonl")]), read_examples([Path("test.jsonl")])
distant = {example.id: example.spans for example in read_examples([Path("train.jsonl"), Path("dev.jsonl")])}
labels = score([example for example in truth if example.id in distant], distant).exact
print(f"{len(distant)} of {len(truth)} notices were labelled, ", end="")
print(f"with precision {100 * labels.micro_precision:.1f} and recall {100 * labels.micro_recall:.1f}\n")

print("| system | precision | recall | F1 | F1, known wordings | F1, new wordings |\n|---|--:|--:|--:|--:|--:|")
for system in sys.argv[1:]:
    spans = read_predictions(Path(f"{system}.jsonl"), test).spans
    whole, known, new = (score([e for e in test if e.id.startswith(s)], spans).exact for s in ("", "known", "new"))
    figures = (whole.micro_precision, whole.micro_recall, whole.micro_f1, known.micro_f1, new.micro_f1)
    print(f"| {system} |", " | ".join(f"{100 * figure:.1f}" for figure in figures), "|")
