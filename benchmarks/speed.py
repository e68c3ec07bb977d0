"""Time `hybrid-ie extract` beside the paper's recipe, on six whole minutes; then its start-up and its peak memory.

python benchmarks/speed.py DATA/citilink [--density thinned] [--no-reference] [--model DIR]
"""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import invented
from measuring import Cost, command_cost
from saving import pages_of, save
from selector_recall import kept_share
from six_minutes import dense, near_votes, read_minutes, thinned

from hybrid_ie.core.cores import core_count
from hybrid_ie.core.task import Task
from hybrid_ie.members.model import BUNDLED, Manifest

DENSITIES = {"dense": dense, "thinned": thinned}
REFERENCE, WINDOW, OVERLAP = "FacebookAI/xlm-roberta-base", 512, 50
PAGES = 300
EXAMPLE = Path(__file__).parents[1] / "examples/ata.pdf"


def reference(texts: list[str], task: Task) -> tuple[float, int]:
    """Seconds of inference alone, without loading, tokenizing or decoding; and the number of tokens."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer, logging

    logging.set_verbosity_error()  # the head is untrained, which costs the same
    logging.disable_progress_bar()
    torch.set_num_threads(core_count())
    tokenizer, tags = AutoTokenizer.from_pretrained(REFERENCE), 2 * len(task.labels) + 1
    model = AutoModelForTokenClassification.from_pretrained(REFERENCE, num_labels=tags, dtype=torch.float32).eval()
    tokens = tokenizer(texts, add_special_tokens=False).input_ids
    room = WINDOW - 2
    windows = [
        torch.tensor([[tokenizer.cls_token_id, *ids[first : first + room], tokenizer.sep_token_id]])
        for ids in tokens
        for first in range(0, len(ids) - OVERLAP, room - OVERLAP)
    ]
    with torch.inference_mode():
        model(windows[0])
        began = time.perf_counter()
        for window in windows:
            model(window)
    return time.perf_counter() - began, sum(map(len, tokens))


def median_cost(runs: int, *arguments: object) -> Cost:
    return sorted(command_cost(*arguments) for _ in range(runs))[runs // 2]


def ratios(folder: Path, extract: list[object], args: argparse.Namespace) -> None:
    task, minutes = Manifest.read(args.model or BUNDLED).task, read_minutes(args.citilink)
    print("| input | characters | near a vote | kept | seconds | core seconds | reference | its tokens | ratio |")
    print("|---" * 9 + "|")
    for name in args.density:
        texts = DENSITIES[name](minutes)
        files = [save(text, folder / f"{number}.txt") for number, text in enumerate(texts)]
        ours, theirs = median_cost(args.runs, *extract, *files), "| | |"
        if args.reference:
            seconds, tokens = reference(texts, task)
            theirs = f"{seconds:.1f} | {tokens:,} | {seconds / ours.seconds:.1f} |"
        shares = f"{near_votes(texts):.1%} | {kept_share(texts, task):.1%}"
        print(
            f"| {name} | {sum(map(len, texts)):,} | {shares} | {ours.seconds:.2f} | {ours.core_seconds:.2f} |", theirs
        )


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
    parser.add_argument("citilink", type=Path, help="a folder of CitiLink files")
    parser.add_argument("--density", nargs="+", choices=DENSITIES, default=list(DENSITIES))
    parser.add_argument("--no-reference", dest="reference", action="store_false", help="it takes 2 minutes an input")
    parser.add_argument("--runs", type=int, default=5, help="of hybrid-ie; the median is shown (default: 5)")
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    extract = ["extract", *(["--model", args.model] if args.model else [])]
    command_cost(*extract, EXAMPLE)  # compiles the bytecode, and brings the model into the disk cache
    print(f"{core_count()} cores\n")
    with TemporaryDirectory() as folder:
        ratios(Path(folder), extract, args)
        start_up_and_memory(Path(folder), extract, args.runs)


if __name__ == "__main__":
    main()
