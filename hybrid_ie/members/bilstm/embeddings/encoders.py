"""A frozen Hugging Face encoder: a word's vector is the mean of its pieces, over the last four layers."""

from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel
from transformers.utils import logging

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig
from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.members.bilstm.embeddings.fine_tuned import FineTuned
from hybrid_ie.members.bilstm.words import Words
from hybrid_ie.members.devices import best_device, has_bfloat16
from hybrid_ie.members.encoder.member import TOKENIZER
from hybrid_ie.members.model import MANIFEST, model_folder

_WINDOW, _OVERLAP = 256, 32
_LAST_LAYERS = 4


class Encoder(Embedding):
    def __init__(self, model: PreTrainedModel, tokenizer: Tokenizer) -> None:
        super().__init__()
        self.model = model if has_bfloat16(best_device()) else model.float()
        self.width = model.config.hidden_size
        self._tokenizer = tokenizer
        length = min(_WINDOW, getattr(model.config, "max_position_embeddings", _WINDOW) - 2)
        tokenizer.no_padding()
        tokenizer.enable_truncation(length, stride=min(_OVERLAP, length // 4))
        tokenizer.encode_special_tokens = True  # "</s>" in a document is only text

    @classmethod
    def build(cls, config: EmbeddingConfig, texts: Sequence[Words]) -> Embedding:
        source = str(config.source)
        if (model_folder(source) / MANIFEST).exists():
            if config.layers:
                raise HybridIEError(f"{source} is fine-tuned, so it is read at its last layer: leave `layers` out")
            return FineTuned(model_folder(source))
        try:
            return cls(_pretrained(source, config.layers), AutoTokenizer.from_pretrained(source).backend_tokenizer)
        except (OSError, ValueError) as error:
            raise HybridIEError(f"cannot load the encoder {source!r}: {error}") from error

    def encode(self, words: Words) -> Tensor:
        device = self.model.device
        starts, ends = torch.tensor(words.places, device=device).T[..., None]  # (words, 1)
        sums, counts = torch.zeros(len(starts), self.width, device=device), torch.zeros_like(starts)
        first = self._tokenizer.encode(words.text)
        for window in [first, *first.overflowing]:
            layers = self.model(torch.tensor([window.ids], device=device), output_hidden_states=True).hidden_states
            states = torch.cat(layers[-_LAST_LAYERS:]).float().mean(0)  # (pieces, width)
            piece_starts, piece_ends = torch.tensor(window.offsets, device=device).T
            inside = (piece_starts < ends) & (starts < piece_ends)  # (words, pieces)
            here = inside.any(1)
            sums[here] += inside[here].float() @ states
            counts += inside.sum(1, keepdim=True)
        return sums / counts.clamp_min(1)

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self._tokenizer.save(str(folder / TOKENIZER), pretty=False)

    @classmethod
    def load(cls, folder: Path) -> Embedding:
        if (folder / MANIFEST).exists():
            return FineTuned(folder)
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        return cls(_pretrained(str(folder), use_safetensors=True), tokenizer)


def _pretrained(source: str, layers: int | None = None, use_safetensors: bool | None = None) -> PreTrainedModel:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    layout = AutoConfig.from_pretrained(source, trust_remote_code=False)
    layout.num_hidden_layers = min(layers or layout.num_hidden_layers, layout.num_hidden_layers)
    return AutoModel.from_pretrained(
        source, config=layout, dtype="bfloat16", use_safetensors=use_safetensors, trust_remote_code=False
    )
