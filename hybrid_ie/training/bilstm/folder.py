"""Train a BiLSTM member into its folder, after a search among its embeddings if the config asks for one."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note, track
from hybrid_ie.members.bilstm.member import SETTINGS, WEIGHTS, BiLSTMSettings, embedding_folder
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.training.bilstm.batches import labelled_blocks
from hybrid_ie.training.bilstm.cache import CachedEmbedding, digest, write_tensors
from hybrid_ie.training.bilstm.config import BiLSTMConfig, SearchConfig
from hybrid_ie.training.bilstm.loop import Trainer
from hybrid_ie.training.bilstm.search import Choice, Episode, search
from hybrid_ie.training.run import Run

SEARCH = "search.json"


def train_bilstm(config: BiLSTMConfig, run: Run, folder: Path) -> list[str]:
    """Returns the labels that it learnt: those that some of the data annotates."""
    examples = run.train_with_invented(config.invented)
    tags = Tags(label for label in run.task.labels if any(label in example.annotated for example in examples))
    blocks = list(labelled_blocks(examples, tags, run))
    if not blocks or not tags.labels:
        raise HybridIEError(f"{config.name} has nothing to train on: give labelled data")
    if config.search and not run.dev:
        raise HybridIEError(f"{config.name} needs dev data to search on: give more documents, or raise `dev_share`")
    texts = [block.words for block in blocks]
    candidates = [CachedEmbedding(embedding, texts, run) for embedding in config.embeddings]
    for candidate in candidates:
        for words in track(texts, f"{config.name}: {candidate.config.name}"):
            candidate.rows(words)
    trials = _Trials(Trainer(config, run, tags, blocks), candidates)

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    choice, repeat = _search(config, config.search, trials, folder) if config.search else ((True,) * len(candidates), 0)
    shutil.copyfile(trials.trained(choice, repeat) / WEIGHTS, folder / WEIGHTS)
    chosen = list(compress(candidates, choice))
    for at, candidate in enumerate(chosen):
        shutil.copytree(candidate.stored, embedding_folder(folder, at))
    settings = BiLSTMSettings(labels=tags.labels, hidden=config.hidden, embeddings=[own.config for own in chosen])
    (folder / SETTINGS).write_text(settings.model_dump_json(), encoding="utf-8")
    return tags.labels


@dataclass(frozen=True)
class _Trials:
    """The taggers of a run. One that is asked for again, by a resumed search or another member, is not retrained."""

    trainer: Trainer
    candidates: Sequence[CachedEmbedding]

    def trained(self, choice: Choice, repeat: int) -> Path:
        run, chosen = self.trainer.run, list(compress(self.candidates, choice))
        settings = self.trainer.config.model_dump_json(exclude={"name", "search", "embeddings"})
        folder = run.workspace / "taggers" / digest(settings, str(repeat), *(str(own.config) for own in chosen))
        if not (folder / "score").exists():
            folder.mkdir(parents=True, exist_ok=True)
            checkpoint = folder / "checkpoint.safetensors"
            network, f1 = self.trainer.fit(chosen, 1000 * run.seed + repeat, checkpoint)
            write_tensors(folder / WEIGHTS, network.state_dict())
            write_whole(folder / "score", f"{100 * f1:.2f}")
            checkpoint.unlink()
        return folder

    def score(self, choice: Choice, repeat: int) -> float:
        return float((self.trained(choice, repeat) / "score").read_bytes())


def _search(config: BiLSTMConfig, how: SearchConfig, trials: _Trials, folder: Path) -> tuple[Choice, int]:
    names = [embedding.name for embedding in config.embeddings]
    episodes: list[Episode] = []

    def told(episode: Episode) -> str:
        return f"dev F1 {episode.score:.1f} with {', '.join(compress(names, episode.choice))}"

    for episode in search(how, len(names), trials.trainer.run.seed, trials.score):
        episodes.append(episode)
        note(f"{config.name}: episode {len(episodes)} of {how.episodes}, {told(episode)}")
    best = max(episodes, key=lambda episode: episode.score)
    note(f"{config.name}: the best is {told(best)}")
    log = {"format_version": 1, "candidates": names, "episodes": [episode._asdict() for episode in episodes]}
    (folder / SEARCH).write_text(json.dumps(log), encoding="utf-8")
    return best.choice, best.repeat
