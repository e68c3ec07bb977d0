"""Invented, labelled minutes: an ordinary one, and the shapes that show work growing faster than the text."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import permutations
from random import Random

import hybrid_ie.corpus
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task

MUNICIPALITIES = 308
GIVEN = ["Abel", "Benedita", "Custódio", "Dulce", "Elisário", "Florbela", "Gaspar"]
FAMILY = ["Prata", "Lobo", "Faria", "Quental", "Rebelo", "Seixas", "Tavares", "Uva", "Varela", "Xisto", "Zarco"]
_VOTE = (
    "[VOTER-FAVOR A Câmara] [VOTING deliberou], [COUNTING-MAJORITY por maioria], com o voto contra do "
    "[VOTER-AGAINST Vereador {name}], aprovar o [SUBJECT apoio n.º {number}]."
)
_MARKED = re.compile(r"\[([A-Z-]+) ([^]]*)\]")

Part = tuple[str, list[Span]]


def council(number: int) -> tuple[str, list[str]]:
    random = Random(number)
    town = f"Vila {FAMILY[number % 11]} de São {GIVEN[number // 11 % 7]}{' Novo' * (number // 77)}"
    return town, [f"{given} {' '.join(random.sample(FAMILY, 2))}" for given in GIVEN]


def meeting_day(number: int) -> date:
    return date(2015, 1, 5) + timedelta(14 * (number // MUNICIPALITIES) + number % 5)


def opening(number: int) -> str:
    town, (president, *others) = council(number % MUNICIPALITIES)
    return (
        f"CÂMARA MUNICIPAL DE {town.upper()}\n\nATA N.º {number + 1}\n\n"
        f"REUNIÃO ORDINÁRIA DE {meeting_day(number):%d/%m/%Y}\n\n"
        f"Estiveram presentes o Presidente {president} e os Vereadores {', '.join(others)}.\n\nORDEM DO DIA"
    )


def long_roll(members: int) -> str:
    names = [" ".join((given, *family)) for given in GIVEN for family in permutations(FAMILY, 3)]
    return opening(0).replace("Vereadores ", f"Vereadores {', '.join(Random(0).sample(names, members))}, ")


def agenda(characters: int, seed: int) -> list[Part]:
    items, length = [], 0
    for item in hybrid_ie.corpus.generate(characters, seed):
        if (length := length + len(item.text)) > characters:
            break
        items.append((item.text, item.spans))
    return items


def minute(items: Iterable[Part], between: str = "\n\n") -> Example:
    text, spans = f"{opening(0)}\n\n", []
    for item, own in items:
        spans += [
            span.model_copy(update={"start": span.start + len(text), "end": span.end + len(text)}) for span in own
        ]
        text += item + between
    return Example(id="ata", text=text, spans=spans, meeting="ata", annotated=frozenset(Task.load().labels))


def endless_paragraph(items: Iterable[Part]) -> Example:
    """With no line break or full stop after the opening."""
    whole, kept = minute(items), len(opening(0)) + 2
    text = whole.text[:kept] + re.sub(r"\s", " ", whole.text[kept:]).replace(".", ",")
    spans = [span.model_copy(update={"text": text[span.start : span.end]}) for span in whole.spans]
    return whole.model_copy(update={"text": text, "spans": spans})


def one_item(votes: int, *, alike: bool = False) -> Example:
    """`alike` repeats one sentence word for word."""
    _, people = council(0)
    numbers = [1] * votes if alike else range(votes)
    sentences = [_labelled(_VOTE.format(name=people[1 + number % 6], number=number)) for number in numbers]
    return minute([("1. APOIOS ÀS COLETIVIDADES\n", []), *sentences], between=" ")


def _labelled(marked: str) -> Part:
    spans = []
    for found in _MARKED.finditer(marked):
        start = len(_MARKED.sub(r"\2", marked[: found.start()]))
        spans.append(Span(label=found[1], start=start, end=start + len(found[2]), text=found[2]))
    return _MARKED.sub(r"\2", marked), spans
