"""Fit a multilingual unigram tokenizer to what Portuguese, and a task, need."""

import json
import re
from collections.abc import Iterable

from tokenizers import Regex, Tokenizer, models, pre_tokenizers

from hybrid_ie.members.encoder.pieces import cut_pieces

_PORTUGUESE = re.compile(r"▁?[ -~ºª°áàâãéêíóôõúçÁÀÂÃÉÊÍÓÔÕÚÇ–—“”«»€…]*")
_ONLY_PORTUGUESE = re.compile(r"ã|õe|ç[ao]|ê|ô|(lh|nh)[aeo]|(eir|ad|ent|ári)[ao]s?$|mente$|dades?$")
# Every Latin letter stays, so that a name that no kept word covers is spelt out, never unknown.
_LATIN_CHARACTER = re.compile(r"▁?[\x20-\u024f\u2010-\u2030€]")


def isolate_punctuation(tokenizer: Tokenizer) -> None:
    """Let a span end before any mark. A unigram vocabulary has pieces such as "(1995)", which get one tag."""
    if isinstance(tokenizer.model, models.Unigram):
        marks = pre_tokenizers.Split(Regex(r"▁?[^\w▁]"), "isolated")
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence([tokenizer.pre_tokenizer, marks])


def cut_vocabulary(tokenizer: Tokenizer, texts: Iterable[str], size: int) -> tuple[Tokenizer, list[int]]:
    """A tokenizer of about `size` pieces, and their old ids. Other kinds of vocabulary are kept whole."""
    layout = json.loads(tokenizer.to_str())
    if layout["model"]["type"] != "Unigram" or tokenizer.get_vocab_size() <= size:
        return tokenizer, list(range(tokenizer.get_vocab_size()))
    vocabulary = layout["model"]["vocab"]
    # All ids up to the last mark are kept, so that the marks keep theirs.
    marks = 1 + max(*tokenizer.encode("").ids, layout["model"]["unk_id"])
    kept = {*range(marks), *(at for at, (piece, _) in enumerate(vocabulary) if _LATIN_CHARACTER.fullmatch(piece))}
    kept.update(at for text in texts for at in cut_pieces(tokenizer, text).ids.tolist())
    spare = [at for at, (piece, _) in enumerate(vocabulary) if at not in kept and _PORTUGUESE.fullmatch(piece)]
    spare.sort(key=lambda at: (not _ONLY_PORTUGUESE.search(vocabulary[at][0]), -vocabulary[at][1]))
    rows = sorted([*kept, *spare[: max(0, size - len(kept))]])
    layout["model"]["vocab"] = [vocabulary[at] for at in rows]
    layout["added_tokens"] = [token for token in layout["added_tokens"] if token["id"] < marks]
    return Tokenizer.from_str(json.dumps(layout)), rows
