"""Turn an exported encoder back into a torch network."""

from pathlib import Path

import torch
from transformers import AutoConfig, AutoModel

from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder.exported_weights import read_weights
from hybrid_ie.members.encoder.member import Codec
from hybrid_ie.members.encoder.network import Tagger


def restore_tagger(folder: Path, learnt: Task, codec: Codec) -> Tagger:
    """The head and the hints start afresh where the codec's task is not the one that it `learnt`."""
    tagger = Tagger(AutoModel.from_config(AutoConfig.from_pretrained(folder), attn_implementation="eager"), codec)
    stored = Codec(codec.tokenizer, codec.windowing, learnt)
    same_head = (stored.tags.labels, stored.kinds) == (codec.tags.labels, codec.kinds)
    afresh = (() if same_head else ("head.", "crf.")) + (() if learnt.hints == codec.task.hints else ("hints.",))
    weights = read_weights(folder)
    with torch.no_grad():
        for name, parameter in tagger.named_parameters():
            if ".pooler." not in name and not name.startswith(afresh):
                parameter.copy_(torch.tensor(weights[name]))
    return tagger
