"""Time `hybrid-ie extract` beside the paper's recipe, on whole minutes as they are; then start-up and memory.

python benchmarks/speed.py MINUTES... [--no-reference] [--no-memory] [--model DIR]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import invented
import numpy as np
from measuring import Cost, command_cost, cost_of, processor
from onnxruntime import InferenceSession
from saving import pages_of, save
from tokenizers import Tokenizer

from hybrid_ie import Extractor
from hybrid_ie.core.cores import core_count
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.model import BUNDLED, Manifest
from hybrid_ie.readers import read_documents

REFERENCE, WINDOW, OVERLAP = "FacebookAI/xlm-roberta-base", 512, 50
PAGES = 300
EXAMPLE = Path(__file__).parents[1] / "examples/ata.pdf"


def read_minutes(paths: list[Path]) -> list[str]:
    if citilink := sorted(file for path in paths for file in path.glob("*.json") if file.stem != "split_info"):
        return [example.text for example in read_examples(citilink)]
    return [document.text for document in read_documents(paths)]


def reference(tokens: list[list[int]], task: Task) -> Cost:
    """Of inference alone, without loading, tokenizing or decoding."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer, logging

    logging.set_verbosity_error()  # the head is untrained, which costs the same
    logging.disable_progress_bar()
    torch.set_num_threads(core_count())
    tokenizer, tags = AutoTokenizer.from_pretrained(REFERENCE), 2 * len(task.labels) + 1
    model = AutoModelForTokenClassification.from_pretrained(REFERENCE, num_labels=tags, dtype=torch.float32).eval()
    room = WINDOW - 2
    windows = [
        torch.tensor([[tokenizer.cls_token_id, *ids[first : first + room], tokenizer.sep_token_id]])
        for ids in tokens
        for first in range(0, len(ids) - OVERLAP, room - OVERLAP)
    ]
    with torch.inference_mode():
        model(windows[0])
        return cost_of(lambda: [model(window).logits for window in windows])


def median_cost(runs: int, *arguments: object) -> Cost:
    return sorted(command_cost(*arguments) for _ in range(runs))[runs // 2]


def tokens_read(texts: list[str], model: Path | None) -> int:
    """All that goes into any encoder, so overlaps and repeated headings count again."""
    run, sizes = InferenceSession.run, []

    def counted(session: InferenceSession, outputs: None, inputs: dict[str, np.ndarray]) -> object:
        sizes.append(inputs["ids"].size)
        return run(session, outputs, inputs)

    extractor = Extractor.load(model)
    with patch.object(InferenceSession, "run", counted):
        for text in texts:
            extractor.extract(text)
    return sum(sizes)


def ratio(folder: Path, extract: list[object], args: argparse.Namespace) -> None:
    texts = read_minutes(args.minutes)
    tokens = [each.ids for each in Tokenizer.from_pretrained(REFERENCE).encode_batch(texts, add_special_tokens=False)]
    whole, read = sum(map(len, tokens)), tokens_read(texts, args.model)
    ours = median_cost(args.runs, *extract, *(save(text, folder / f"{at}.txt") for at, text in enumerate(texts)))
    row = {
        "minutes": len(texts),
        "characters": f"{sum(map(len, texts)):,}",
        "tokens": f"{whole:,}",
        "read by our encoders": f"{read:,} ({read / whole:.0%})",
        "seconds": f"{ours.seconds:.1f}",
        "core seconds": f"{ours.core_seconds:.1f}",
    }
    if args.reference:
        theirs = reference(tokens, Manifest.read(args.model or BUNDLED).task)
        row |= {
            "the reference's seconds": f"{theirs.seconds:.1f}",
            "its core seconds": f"{theirs.core_seconds:.1f}",
            "ratio": f"{theirs.seconds / ours.seconds:.1f}",
            "in core seconds": f"{theirs.core_seconds / ours.core_seconds:.1f}",
        }
    print(f"| {' | '.join(row)} |\n{'|--:' * len(row)}|\n| {' | '.join(map(str, row.values()))} |")


def start_up_and_memory(folder: Path, extract: list[object], runs: int) -> None:
    pages = pages_of(invented.minute(invented.agenda(PAGES * 5000, seed=1)).text)[:PAGES]
    text = "\n".join(line for page in pages for line in page)
    long = f"{len(pages)} pages ({len(text):,} characters)"
    print("\n| run | seconds | core seconds | peak MB |\n|---|---|---|---|")
    for name, times, arguments in [
        ("`--help`", runs, ["--help"]),
        ("start-up: a text with no vote", runs, [*extract, save("Nada a registar.", folder / "nothing.txt")]),
        (f"cold start to the first result: `examples/{EXAMPLE.name}`", runs, [*extract, EXAMPLE]),
        (f"{long}, as text", 1, [*extract, save(text, folder / "long.txt")]),
        ("the same, as PDF", 1, [*extract, save(text, folder / "long.pdf")]),
    ]:
        print("| {} | {:.2f} | {:.2f} | {:.0f} |".format(name, *median_cost(times, *arguments)), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "minutes", nargs="+", type=Path, help="files that `extract` reads, or a folder of CitiLink files"
    )
    parser.add_argument("--no-reference", dest="reference", action="store_false", help="it takes minutes")
    parser.add_argument("--no-memory", dest="memory", action="store_false", help="leaves out start-up and 300 pages")
    parser.add_argument("--runs", type=int, default=5, help="of hybrid-ie; the median is shown (default: 5)")
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    extract = ["extract", *(["--model", args.model] if args.model else [])]
    command_cost(*extract, EXAMPLE)  # compiles the bytecode, and brings the model into the disk cache
    print(f"{processor()}; cores: {core_count()}\n")
    with TemporaryDirectory() as folder:
        ratio(Path(folder), extract, args)
        if args.memory:
            start_up_and_memory(Path(folder), extract, args.runs)


if __name__ == "__main__":
    main()
