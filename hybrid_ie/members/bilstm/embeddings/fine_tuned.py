"""The encoder of one of our own model folders, frozen: a word's vector is what its head would have read."""

import shutil
from pathlib import Path
from types import SimpleNamespace
from typing import cast

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.members.bilstm.words import Words
from hybrid_ie.members.devices import half_precision
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.members.encoder.member import SETTINGS, TOKENIZER, EncoderSettings
from hybrid_ie.members.encoder.restoring import restore_tagger
from hybrid_ie.members.encoder.windows import stitch
from hybrid_ie.members.model import MANIFEST, Manifest
from hybrid_ie.text.passages import Passage


class FineTuned(Embedding):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        manifest = Manifest.read(folder)
        entries = [entry for entry in manifest.members if entry.kind == "encoder"][:1]
        if not entries:
            raise HybridIEError(f"{folder} has no encoder to take embeddings from")
        self._manifest, self._weights = manifest.model_copy(update={"members": entries}), folder / entries[0].name
        settings = read_stored(self._weights / SETTINGS, EncoderSettings)
        codec = Codec(
            Tokenizer.from_file(str(self._weights / TOKENIZER)), settings.windowing, settings.task(manifest.task)
        )
        self.tagger = restore_tagger(self._weights, manifest.task, codec)
        self.width = self.tagger.head.in_features
        self.tagger.register_module("head", nn.Identity())

    def encode(self, words: Words) -> Tensor:
        pieces, windows = self.tagger.codec.encode(cast(Passage, SimpleNamespace(text=words.text)))
        if not windows:
            return torch.zeros(len(words.places), self.width)
        device = next(self.parameters()).device
        states = []
        for window in windows:
            with half_precision(device):
                hidden = self.tagger(*(torch.from_numpy(row)[None].to(device) for row in (window.ids, window.shapes)))
            states.append(hidden[0].float().cpu().numpy()[window.word_starts])
        theirs = np.searchsorted(pieces.word_places[:, 0], [start for start, _ in words.places], side="right") - 1
        return torch.from_numpy(stitch(windows, states, 1)[theirs.clip(0)])

    def save(self, folder: Path) -> None:
        shutil.copytree(self._weights, folder / self._weights.name)
        (folder / MANIFEST).write_text(self._manifest.model_dump_json(), encoding="utf-8")
