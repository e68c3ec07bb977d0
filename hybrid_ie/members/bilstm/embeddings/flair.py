"""A character language model (Akbik et al., 2018): a word's vector is the model's state just past the word."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note, track
from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig
from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.members.bilstm.embeddings.flair_file import read_flair_file
from hybrid_ie.members.bilstm.words import Words
from hybrid_ie.members.devices import best_device

_LINE_WORDS = 60
_LONGEST_WORD = 50
_STEPS, _BATCH, _RATE = 80, 32, 1e-2


class CharacterLM(Embedding):
    """Its parts have the names that Flair gives them."""

    def __init__(
        self,
        characters: list[str],
        backward: bool,
        hidden_size: int,
        embedding_size: int = 32,
        nlayers: int = 1,
        nout: int | None = None,
        recurrent_type: str = "LSTM",
        document_delimiter: str = "\n",
    ) -> None:
        super().__init__(**{name: value for name, value in locals().items() if name not in {"self", "__class__"}})
        self.width = nout or hidden_size
        self._ids = {character: at for at, character in enumerate(characters)}  # 0 is for unknowns
        self._step, self._opening = -1 if backward else 1, document_delimiter
        self.encoder = nn.Embedding(len(characters), embedding_size)
        self.rnn = {"lstm": nn.LSTM, "gru": nn.GRU}[recurrent_type.lower()](embedding_size, hidden_size, nlayers)
        self.proj = nn.Linear(hidden_size, nout) if nout else nn.Identity()

    @classmethod
    def build(cls, config: EmbeddingConfig, texts: Sequence[Words]) -> Embedding:
        return cls._read(Path(config.source)) if config.source else cls._trained(config, texts)

    def encode(self, words: Words) -> Tensor:
        lines = [[word[:_LONGEST_WORD] for word in words.written[run]] for run in words.runs(_LINE_WORDS)]
        states = self._states(pad_sequence([self._spell(line) for line in lines]))  # (characters, lines, width)
        rows = []
        for at, line in enumerate(lines):
            spaces = accumulate((len(word) + 1 for word in line[:: self._step]), initial=len(self._opening) - 1)
            rows.append(states[list(spaces)[1:][:: self._step], at])
        return torch.cat(rows)

    def _spell(self, line: Sequence[str]) -> Tensor:
        text = f"{self._opening}{' '.join(line)[:: self._step]} "
        return torch.tensor([self._ids.get(character, 0) for character in text], device=self.encoder.weight.device)

    def _states(self, ids: Tensor) -> Tensor:
        return self.proj(self.rnn(self.encoder(ids))[0])

    @classmethod
    def _read(cls, path: Path) -> "CharacterLM":
        try:
            stored = read_flair_file(path)
            sizes = ("hidden_size", "embedding_size", "nlayers", "nout", "recurrent_type", "document_delimiter")
            layout = {name: stored[name] for name in sizes if name in stored}
            model = cls(stored["dictionary"].idx2item, not stored["is_forward_lm"], **layout)
            model.load_state_dict({name: stored["state_dict"][name] for name in model.state_dict()})
        except OSError as error:
            raise HybridIEError(f"{path}: {error.strerror}") from error
        except Exception as error:  # a file of another kind can fail in any way
            raise HybridIEError(
                f"{path} is not a Flair language model, or holds more than weights. Give one such as lm-pt-forward.pt."
            ) from error
        return model

    @classmethod
    def _trained(cls, config: EmbeddingConfig, texts: Sequence[Words]) -> "CharacterLM":
        note(f"{config.name}: no `source` is given, so a language model is trained on the training text")
        counts = Counter("".join(text.text for text in texts) + "\n\n  ")
        characters = ["<unk>", *sorted(character for character, count in counts.items() if count > 1)]
        model = cls(characters, config.backward, config.width).to(best_device())
        decoder = nn.Linear(model.width, len(characters)).to(best_device())
        parameters = [*model.parameters(), *decoder.parameters()]
        optimizer = torch.optim.Adam(parameters, _RATE, fused=True)
        stream = torch.cat([model._spell(text.written[run]) for text in texts for run in text.runs(_LINE_WORDS)])
        stretches = stream.unfold(0, min(_STEPS, len(stream)), 1)
        steps = 1 + config.epochs * len(stream) // (_STEPS * _BATCH)
        schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, steps)
        for _ in track(range(steps), config.name):
            ids = stretches[torch.randint(len(stretches), [_BATCH])].T  # (characters, batch)
            nn.functional.cross_entropy(decoder(model._states(ids[:-1])).flatten(0, 1), ids[1:].flatten()).backward()
            nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        return model.cpu()
