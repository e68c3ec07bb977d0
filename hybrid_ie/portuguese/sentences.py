"""Sentence edges in Portuguese administrative prose."""

import re

_ABBREVIATION = re.compile(
    r"(?:(?<![\w.º°ª/-])(?:sr|sra|srs|sras|dr|dra|drs|eng|enga|arq|arqt|prof|profa|ver|vers|dep|exmo|exma|ex|art"
    r"|arts|al|av"
    r"|n|nos|fl|fls|proc|ref|inf|doc|sto|sta|pe|cf|[^\W\d_ºª](?!s))[ºª°]?s?|\.[ºª]s?)\.$",
    re.I,
)
_STOP = re.compile(r"[.!?][”\"»)]*$")
_EDGE = re.compile(r"\n|(?<=[.!?”\"»)]) (?=[-–—(“\"« ]*[A-ZÀ-Ý\d])")
_ITEM_NUMBER = re.compile(r"\n(?:ponto )?(?:[ivx]{1,5}\.)?[\d.]+$", re.I)
_LOOK_BACK = 16
_REACH = 400


def ends_sentence(text: str) -> bool:
    tail = text[-_LOOK_BACK:]
    numbers_item = _ITEM_NUMBER.search(tail if len(text) >= _LOOK_BACK else f"\n{tail}")
    return bool(_STOP.search(tail)) and not numbers_item and not _ABBREVIATION.search(tail)


def sentence_starts(text: str) -> list[int]:
    """Where each sentence of a view's text starts."""
    return [
        0,
        *(
            edge.end()
            for edge in _EDGE.finditer(text)
            if edge[0] == "\n" or ends_sentence(text[max(0, edge.start() - _LOOK_BACK) : edge.start()])
        ),
    ]


def sentence_around(text: str, at: int) -> tuple[int, int]:
    """The sentence of a view's text that holds an offset, cut short if it runs on and on."""
    origin, end = max(0, at - _REACH), min(len(text), at + _REACH)
    starts = [origin + start for start in sentence_starts(text[origin:end])]
    return max(start for start in starts if start <= at), min((start for start in starts if start > at), default=end)
