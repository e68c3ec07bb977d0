"""The least that the encoders could read of labelled minutes: each result, its nearest subject, and the opening.

python benchmarks/least_reading.py MINUTES.jsonl
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from speed import REFERENCE
from tokenizers import Tokenizer

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.text.passages import cut_passages, joined

_IS_OPENING = 0.5


def least_text(minute: dict[str, Any]) -> dict[str, str]:
    """The labels give no offsets for an opening, so the outline says where it is."""
    passages = cut_passages(Document(id="", text=minute["text"]))
    view, sentences = passages[0].view, [sentence for passage in passages for sentence in passage.sentences]
    labelled = []
    for vote in minute["votes"]:
        nearest = sorted(vote["subjects"], key=lambda subject: abs(subject[0] - vote["at"][0]))[:1]
        labelled += [view.locate(Quote(start=start, end=end, text="")) for start, end in (vote["at"], *nearest)]
    opening = [(each.start, each.end) for each in sentences if each.opening > _IS_OPENING]
    whole = [(each.start, each.end) for each in sentences if any(a < each.end and each.start < b for a, b in labelled)]
    return {
        name: " ".join(view.text[start:end] for start, end in joined([*opening, *places], 0))
        for name, places in {"the labelled words": labelled, "their sentences": whole}.items()
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("minutes", type=Path, help="whole minutes, with offsets for each vote's result and subjects")
    tokenizer, tokens = Tokenizer.from_pretrained(REFERENCE), Counter[str]()
    for minute in map(json.loads, parser.parse_args().minutes.read_text("utf-8").splitlines()):
        for name, text in {"all": minute["text"], **least_text(minute)}.items():
            tokens[name] += len(tokenizer.encode(text, add_special_tokens=False))
    for name, count in tokens.items():
        print(f"{name}: {count:,} tokens ({count / tokens['all']:.0%})")
