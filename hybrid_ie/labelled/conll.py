"""CoNLL: a token on each line with its tag in the last column, and a blank line after each sentence."""

import re
from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.labelled.lines import LabelledLine, located
from hybrid_ie.labelled.tags import tagged_ranges

SUFFIXES = (".conll", ".bio", ".iob", ".iob2")
_NEW_DOCUMENT = "-DOCSTART-"
_TAGGED = re.compile(r"\S.*[ \t](O|[BIES]-\S+)")
_OPENING_LINES = 5

_Row = tuple[int, str, str]  # line number, token, tag


def is_conll(file: Path, text: str) -> bool:
    """By the file's ending or, since many are named .txt or .tsv, by its first lines."""
    opening = [line for _, line in _lines(text[:5000]) if line and not line.startswith(_NEW_DOCUMENT)][:_OPENING_LINES]
    return file.suffix.lower() in SUFFIXES or (bool(opening) and all(map(_TAGGED.fullmatch, opening)))


def read_conll(file: Path, text: str) -> Iterator[tuple[int, LabelledLine]]:
    """Each document and its first line's number. Where no -DOCSTART- marks documents, each sentence is one."""
    documents = _documents(file, text)
    for sentences in documents if len(documents) > 1 else [[sentence] for sentence in documents[0]]:
        if sentences:
            yield sentences[0][0][0], _joined(sentences)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = raw.strip(" \t\ufeff")
        is_comment = line.startswith("#") and not _TAGGED.fullmatch(line)
        if not is_comment:
            yield number, line


def _documents(file: Path, text: str) -> list[list[list[_Row]]]:
    documents: list[list[list[_Row]]] = [[[]]]
    for number, line in _lines(text):
        if line.startswith(_NEW_DOCUMENT):
            documents.append([[]])
        elif not line:
            documents[-1].append([])
        else:
            with located(file, number):
                documents[-1][-1].append((number, *_token_and_tag(line)))
    return [[sentence for sentence in sentences if sentence] for sentences in documents]


def _token_and_tag(line: str) -> tuple[str, str]:
    columns = [column.strip(" ") for column in re.split("\t+" if "\t" in line else " +", line)]
    if len(columns) < 2:
        raise HybridIEError("it needs a token and then a tag, with a space or tab between")
    tagged_ranges(columns[-1:])
    return columns[0], columns[-1]


def _joined(sentences: list[list[_Row]]) -> LabelledLine:
    opening = {"I-": "B-", "E-": "S-"}  # no span runs on from the sentence before
    return LabelledLine(
        text="\n".join(" ".join(token for _, token, _ in sentence) for sentence in sentences),
        tokens=[token for sentence in sentences for _, token, _ in sentence],
        labels=[
            tag if at else opening.get(tag[:2], tag[:2]) + tag[2:]
            for sentence in sentences
            for at, (_, _, tag) in enumerate(sentence)
        ],
    )
