"""Static word vectors: from a text file of fastText or GloVe, or counted from the training text."""

import gzip
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from unicodedata import normalize

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig
from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.members.bilstm.words import Words

_HEADER = re.compile(r"\d+ \d+")
_NEIGHBOURS = (-2, -1, 1, 2)


class WordVectors(Embedding):
    table: Tensor

    def __init__(self, vocabulary: list[str], width: int) -> None:
        super().__init__(vocabulary=vocabulary, width=width)
        self.width = width
        self._rows = {word: row for row, word in enumerate(vocabulary, 1)}
        self.register_buffer("table", torch.zeros(1 + len(vocabulary), width, dtype=torch.half))  # 0 is for unknowns

    @classmethod
    def build(cls, config: EmbeddingConfig, texts: Sequence[Words]) -> Embedding:
        vocabulary, vectors = _read(Path(config.source), config.limit) if config.source else _count(texts, config)
        embedding = cls(vocabulary, vectors.shape[1])
        embedding.table[1:] = vectors
        return embedding

    def encode(self, words: Words) -> Tensor:
        row = self._rows.get
        return self.table[[row(word) or row(word.lower()) or row(_plain(word), 0) for word in words.written]]


def _plain(word: str) -> str:
    return re.sub(r"\d", "0", word.lower())


def _read(path: Path, limit: int) -> tuple[list[str], Tensor]:
    vectors: dict[str, np.ndarray] = {}
    width = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            lines = (line.rstrip() for line in file)
            for line in islice((line for line in lines if line and not _HEADER.fullmatch(line)), limit):
                width = width or line.count(" ")
                word, *numbers = line.rsplit(" ", width)  # a few of GloVe's words hold a space
                vector = np.array(numbers, dtype=np.float16)
                if not 0 < len(vector) == width or not np.isfinite(vector).all():
                    raise ValueError(f"vector {len(vectors) + 1} is cut short or damaged")
                vectors.setdefault(normalize("NFC", word), vector)
        return list(vectors), torch.from_numpy(np.stack(list(vectors.values())))
    except (OSError, EOFError, ValueError) as error:
        raise HybridIEError(
            f"cannot read word vectors from {path}: {error}. Give a UTF-8 text file with a word and its numbers on "
            "each line, such as fastText's .vec or .vec.gz (not its .bin)."
        ) from error


def _count(texts: Sequence[Words], config: EmbeddingConfig) -> tuple[list[str], Tensor]:
    """Factorise the positive mutual information of words and their neighbours (Levy and Goldberg, 2014)."""
    note("word vectors: no `source` is given, so they are trained on the training text")
    words = [_plain(word) for text in texts for word in text.written]
    # Words seen once stay unknown, so that the tagger learns what to do with those.
    vocabulary = [word for word, count in Counter(words).most_common(config.limit) if count > 1]
    rows, size = {word: row for row, word in enumerate(vocabulary, 1)}, 1 + len(vocabulary)
    ids = torch.tensor([rows.get(word, 0) for word in words])
    contexts = torch.cat([side * size + ids.roll(step) for side, step in enumerate(_NEIGHBOURS)])
    pairs, counts = torch.stack([ids.repeat(len(_NEIGHBOURS)), contexts]).unique(dim=1, return_counts=True)
    smoothed = contexts.bincount() ** 0.75
    information = (counts / ids.bincount()[pairs[0]] / len(_NEIGHBOURS) / (smoothed / smoothed.sum())[pairs[1]]).log()
    shape = (size, len(_NEIGHBOURS) * size)
    matrix = torch.sparse_coo_tensor(pairs, information.clamp_min(0), shape, check_invariants=True)
    left, strengths, _ = torch.svd_lowrank(matrix, min(config.width, size), niter=4)
    return vocabulary, functional.normalize(left * strengths.sqrt())[1:]
