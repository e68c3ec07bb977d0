"""Turn an exported encoder back into a torch network."""

from pathlib import Path

import numpy as np
import torch
from transformers import AutoConfig, AutoModel

from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.members.encoder.exported_weights import read_weights
from hybrid_ie.members.encoder.member import SETTINGS, EncoderSettings
from hybrid_ie.members.encoder.network import Tagger

_UNLIKELY = -4.0  # so that a new label does not start by taking words from the old ones


@torch.no_grad()
def restore_tagger(folder: Path, learnt: Task, codec: Codec, layers: int | None = None) -> Tagger:
    """Labels and hints that it has not `learnt` start afresh. With `layers`, only the first so many are kept."""
    layout = AutoConfig.from_pretrained(folder)
    layout.num_hidden_layers = min(layers or layout.num_hidden_layers, layout.num_hidden_layers)
    tagger = Tagger(AutoModel.from_config(layout, attn_implementation="eager"), codec)
    stored = Codec(codec.tokenizer, codec.windowing, read_stored(folder / SETTINGS, EncoderSettings).task(learnt))
    afresh = ("head.", "crf.") + (() if learnt.hints == codec.task.hints else ("hints.",))
    weights = read_weights(folder)
    for name, parameter in tagger.named_parameters():
        if ".pooler." not in name and not name.startswith(afresh):
            parameter.copy_(torch.tensor(weights[name]))
    if learnt.labels.keys() & codec.task.labels.keys():
        _copy_head(tagger, stored, weights)
    return tagger


def _copy_head(tagger: Tagger, stored: Codec, weights: dict[str, np.ndarray]) -> None:
    ours, theirs = tagger.codec.outputs, stored.outputs
    new, old = np.array([(at, theirs.index(name)) for at, name in enumerate(ours) if name in theirs]).T
    tagger.head.bias.fill_(_UNLIKELY)
    tagger.head.weight[new] = torch.tensor(weights["head.weight"][old])
    tagger.head.bias[new] = torch.tensor(weights["head.bias"][old])
    new, old = new[old < stored.tags.count], old[old < stored.tags.count]
    tagger.crf.transitions[np.ix_(new, new)] = torch.tensor(weights["crf.transitions"][np.ix_(old, old)]).float()
