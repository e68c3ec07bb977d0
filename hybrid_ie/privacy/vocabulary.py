"""Which words are given names, surnames, ordinary words or other proper nouns, and the features made of that."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.privacy.words import Words, plain

GIVEN, SURNAME, ORDINARY, PROPER = "gsop"
_SHORT = 3

Token = tuple[str, str, bool]  # as written, its kinds, and whether the text also has it in small letters


@dataclass(frozen=True, eq=False)
class Vocabulary:
    kinds: Mapping[str, str]  # of each plain word: "so" for "leite"

    @classmethod
    def read(cls, path: Path) -> "Vocabulary":
        try:
            lists = json.loads(gzip.decompress(path.read_bytes()))
        except (OSError, ValueError, EOFError) as error:
            raise HybridIEError(f"{path} is damaged or incomplete: {error}") from error
        return cls({word: kinds for kinds, words in lists.items() for word in words.split()})

    def write(self, path: Path) -> None:
        lists: dict[str, list[str]] = {}
        for word, kinds in sorted(self.kinds.items()):
            lists.setdefault(kinds, []).append(word)
        text = json.dumps({kinds: " ".join(words) for kinds, words in lists.items()})
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    def tokens(self, words: Words) -> list[Token]:
        distinct = dict(zip(words.written, words.plain, strict=True))
        small = {word for written, word in distinct.items() if written.islower()}
        tokens = {written: (written, self.kinds.get(word, ""), word in small) for written, word in distinct.items()}
        return [tokens[written] for written in words.written]


def features(token: Token) -> list[str]:
    """A name's spelling is no feature, so that one name teaches all."""
    written, kinds, is_also_small = token
    word = plain(written)
    if word.isdigit():
        return [f"#digits {min(len(word), 6)}", f"number {word if len(word) == 1 else word[:2] in ('19', '20')}"]
    if not word.isalpha():
        return [f"#mark {word}"]
    case = "small" if written[0].islower() else "capitals" if written.isupper() else "capitalised"
    found = [f"#{case} {min(len(word), 5)}", f"#{case} kinds {kinds}", f"#{case} also small {is_also_small}"]
    if ORDINARY in kinds or PROPER in kinds or len(word) <= _SHORT:
        found.append(f"={word[:8]}")
    if len(word) > _SHORT + 1 and not (kinds and set(kinds) <= {GIVEN, SURNAME}):
        found += [f"{word[:5]}-", f"-{word[-3:]}"]
    return found
