"""Train an encoder and its link head into a member's folder."""

from dataclasses import replace
from pathlib import Path

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.task import VOTING_TASK, FrameShape
from hybrid_ie.corpus.lessons import invented_examples, written_examples
from hybrid_ie.members.encoder import EncoderMember
from hybrid_ie.members.link_head.head import LINK_HEAD
from hybrid_ie.members.model import Manifest
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.encoder.export import export
from hybrid_ie.training.encoder.loop import fit_tagger
from hybrid_ie.training.link_head import fit_link_head, link_lessons
from hybrid_ie.training.record import own_bases
from hybrid_ie.training.run import Run

_WEARS = 2  # of each held-out minute
_MINUTES_BESIDE_CORRECTIONS = 60  # so that a few corrections do not undo the rest


def train_encoder(config: EncoderConfig, run: Run, folder: Path) -> list[str] | None:
    """Returns the labels that it learnt, if they may be fewer than the task's."""
    labels, taught, is_ours = None, run, bool(own_bases([config]))
    if not (is_ours or config.minutes):
        # Only whole minutes teach the slots and classes of a frame.
        taught = replace(run, task=run.task.model_copy(update={"frame": FrameShape()}))
        if not (config.invented and run.has_corpus):
            labels = [label for label in run.task.labels if any(label in example.annotated for example in run.train)]
            # A label that nothing teaches would be left free to stand in for O, so it is taught as never present.
            untaught = set(run.task.labels) - set(labels)
            taught = replace(
                taught, train=[e.model_copy(update={"annotated": e.annotated | untaught}) for e in run.train]
            )
    sample = run.train or list(invented_examples(run.task, 8, 2, run.seed))
    export(fit_tagger(config, taught), folder, sample, config.weight_bits)
    if head := link_head_for(config, run, folder):
        head.write(folder / LINK_HEAD)
    return labels


def link_head_for(config: EncoderConfig, run: Run, folder: Path) -> BagNetwork | None:
    """The base's or the bundled one. It goes on to learn any links in the data, and any `link_minutes`."""
    borrowed = _encoders_of_the_task([*own_bases([config]), *[BUNDLED] * (run.task.name == VOTING_TASK)], run)
    start = next((BagNetwork.read(base / LINK_HEAD) for base in borrowed if (base / LINK_HEAD).exists()), None)
    if config.link_minutes:
        # The tagger never saw the held-out minutes, so its errors there are like those on a new council.
        invented = [*written_examples(run.task, "links", _WEARS, run.seed)]
        invented += invented_examples(run.task, config.link_minutes, config.link_minutes, -1 - run.seed)
    elif start and any(example.frames is not None for example in run.train):
        invented = list(invented_examples(run.task, 0, _MINUTES_BESIDE_CORRECTIONS, run.seed))
    else:
        return start
    lessons = list(link_lessons(EncoderMember.load(config.name, folder, run.task), [*run.train, *invented], run.task))
    return fit_link_head(lessons, start, run.seed) if lessons else start


def _encoders_of_the_task(models: list[Path], run: Run) -> list[Path]:
    manifests = {model: Manifest.read(model) for model in models}
    return [
        model / entry.name
        for model, manifest in manifests.items()
        for entry in manifest.members[:1]
        if entry.kind == "encoder" and manifest.task.name == run.task.name
    ]
