"""Score a model's spans on labelled data, domain by domain.

    python benchmarks/accuracy.py DATA... [--model DIR] [--apart M02,M04] [--full-precision]

`--full-precision` also scores the torch weights of a model trained with `--config bundled --keep-checkpoints`.
"""

import argparse
from pathlib import Path

from hybrid_ie import Extractor
from hybrid_ie.cli.options import names
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.labelled import read_examples
from hybrid_ie.scoring import score


def full_precision(folder: Path, exported: Extractor) -> Extractor:
    from hybrid_ie.training.config import TrainingConfig
    from hybrid_ie.training.encoder.loop import fit_tagger
    from hybrid_ie.training.folder import WORKSPACE
    from hybrid_ie.training.run import Run

    config, task = TrainingConfig.load("bundled"), exported.manifest.task
    if not (folder / WORKSPACE / "encoder.safetensors").exists():
        raise SystemExit(f"{folder} has no checkpoint: train it with --keep-checkpoints")
    # The run is finished, so this only restores it.
    tagger = fit_tagger(config.members[0], Run(task, [], [], task.selection, config.seed, folder / WORKSPACE))
    return Extractor(exported.manifest, [tagger.as_member("encoder")], selector=False)


def report(title: str, extractor: Extractor, gold: list[Example], apart: list[str]) -> None:
    results = list(extractor.extract_all(gold))
    spans = {result.id: result.spans for result in results}
    votes = {result.id: [Span(**dict(event.voting), label="VOTING") for event in result.events] for result in results}
    flagged = {result.id: [bool(event.review) for event in result.events] for result in results}
    domains = sorted({str(example.domain) for example in gold})
    groups = {"all": domains} | ({"apart": apart, "the rest": [d for d in domains if d not in apart]} if apart else {})
    print(f"{title}\n{'':12} exact macro, exact micro, relaxed macro, vote detection, % of events flagged")
    for name, members in (groups | {domain: [domain] for domain in domains}).items():
        part = [example for example in gold if str(example.domain) in members]
        scores, flags = score(part, spans), [flag for example in part for flag in flagged[example.id]]
        detection = score(part, votes).relaxed.labels["VOTING"].f1
        figures = [scores.exact.macro_f1, scores.exact.micro_f1, scores.relaxed.macro_f1, detection]
        print(f"{name:12}", *(f"{100 * figure:6.1f}" for figure in [*figures, sum(flags) / max(len(flags), 1)]))
    print({label: round(100 * scores.f1, 1) for label, scores in score(gold, spans).exact.labels.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--apart", type=names, default=[], help="domains to report apart from the rest")
    parser.add_argument("--full-precision", action="store_true")
    args = parser.parse_args()
    extractor = Extractor.load(args.model)
    examples = read_examples(args.data, extractor.manifest.task)
    report("int8 ONNX", extractor, examples, args.apart)
    if args.full_precision:
        report("torch, fp32, reading all the text", full_precision(args.model, extractor), examples, args.apart)
