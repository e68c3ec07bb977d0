"""Build the network that training starts from."""

from collections.abc import Iterable
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel
from transformers.utils import logging

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import MEETING_TASK, VOTING_TASK, Task
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.members.encoder.member import TOKENIZER
from hybrid_ie.members.encoder.network import Tagger
from hybrid_ie.members.encoder.restoring import restore_tagger
from hybrid_ie.members.model import MANIFEST, Manifest, model_folder
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.encoder.vocabulary import cut_vocabulary, isolate_punctuation


def build_tagger(config: EncoderConfig, task: Task, texts: Iterable[str]) -> Tagger:
    """`texts` are those whose pieces a cut vocabulary must keep."""
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    folder = model_folder(config.base)
    tagger = _from_our_model(folder, config, task) if (folder / MANIFEST).exists() else _from_hub(config, task, texts)
    longest = getattr(tagger.encoder.config, "max_position_embeddings", config.windowing.length)
    if config.windowing.length > longest:
        raise HybridIEError(f"{config.base} reads at most {longest} pieces at once: lower windowing.length")
    tagger.words.requires_grad_(config.train_embeddings)
    tagger.crf.requires_grad_(config.head == "crf")
    return tagger


def _codec(tokenizer: Tokenizer, config: EncoderConfig, task: Task) -> Codec:
    if task.name not in (
        VOTING_TASK,
        MEETING_TASK,
    ):  # their spans are words and phrases, and fewer pieces are read faster
        isolate_punctuation(tokenizer)
    return Codec(tokenizer, config.windowing, task)


def _from_hub(config: EncoderConfig, task: Task, texts: Iterable[str]) -> Tagger:
    try:
        tokenizer = AutoTokenizer.from_pretrained(config.base).backend_tokenizer
        layout = AutoConfig.from_pretrained(config.base)
        layout.num_hidden_layers = min(config.layers or layout.num_hidden_layers, layout.num_hidden_layers)
        layout.attention_probs_dropout_prob = 0.0  # drawing its mask is slow on a CPU
        encoder = AutoModel.from_pretrained(config.base, config=layout, attn_implementation="eager", dtype="float32")
    except (OSError, ValueError) as error:
        raise HybridIEError(f"cannot load the encoder {config.base!r}: {error}") from error
    if config.feed_forward:
        encoder = _narrowed(encoder, config.feed_forward)
    codec = _codec(tokenizer, config, task)
    if config.vocabulary:
        tokenizer, rows = cut_vocabulary(codec.tokenizer, texts, config.vocabulary)
        kept = encoder.get_input_embeddings().weight[rows].detach()
        encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(kept))
        encoder.config.vocab_size = len(rows)
        codec = Codec(tokenizer, config.windowing, task)
    return Tagger(encoder, codec)


def _narrowed(encoder: PreTrainedModel, units: int) -> PreTrainedModel:
    """The encoder with only the first so many feed-forward units. It needs a teacher to make up for the rest."""
    encoder.config.intermediate_size = min(units, encoder.config.intermediate_size)
    narrow, whole = AutoModel.from_config(encoder.config, attn_implementation="eager"), encoder.state_dict()
    narrow.load_state_dict(
        {name: whole[name][tuple(map(slice, part.shape))] for name, part in narrow.state_dict().items()}
    )
    return narrow


def _from_our_model(folder: Path, config: EncoderConfig, task: Task) -> Tagger:
    if config.feed_forward:
        raise HybridIEError(f"{config.base} cannot be narrowed: remove `feed_forward` from the config")
    manifest = Manifest.read(folder)
    encoders = [folder / entry.name for entry in manifest.members if entry.kind == "encoder"]
    if not encoders:
        raise HybridIEError(f"{folder} has no encoder to start from")
    codec = _codec(Tokenizer.from_file(str(encoders[0] / TOKENIZER)), config, task)
    return restore_tagger(encoders[0], manifest.task, codec, config.layers)
