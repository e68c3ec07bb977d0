"""Invented minutes, printed and read back, so that a model meets the errors of the readers before it."""

from collections.abc import Iterator
from random import Random

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.messages import say
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.expansion import Expansion, text_of
from hybrid_ie.corpus.lessons import example_of
from hybrid_ie.corpus.minutes.draft import Draft, lexicon, write_draft
from hybrid_ie.readers import ocr, read_bytes
from hybrid_ie.training.printed.carrying import carried
from hybrid_ie.training.printed.printer import Layout, printed
from hybrid_ie.training.printed.scanner import scanned

_PAGE_NUMBERS = ("Página {page} de {pages}", "Pág. {page}", "{page}", "- {page} -", "{page}/{pages}", "Fl. {page}")
_SIGNED = ("Assinado por: {}", "Assinado de forma digital por {}", "Documento assinado digitalmente por {}")


def printed_examples(task: Task, count: int, scans: int, seed: int) -> Iterator[Example]:
    for number, draft in enumerate(printed_minutes(count, scans, seed)):
        yield example_of(draft, f"printed-{seed}-{number}", task)


def printed_minutes(count: int, scans: int, seed: int) -> Iterator[Draft]:
    """The first `scans` are read by OCR. Those whose marks cannot be carried over are left out."""
    if scans and not ocr.is_installed():
        raise HybridIEError(say("scanning_needs_ocr"))
    random = Random(f"printed {seed}")
    for number in range(count):
        draft = write_draft(random)
        if read := read_back(draft, _draw_layout(draft, random), is_scanned=number < scans):
            yield read


def read_back(draft: Draft, layout: Layout, *, is_scanned: bool = False) -> Draft | None:
    pdf = printed(draft.text, layout)
    (document,) = read_bytes(scanned(pdf) if is_scanned else pdf, "minute.pdf")
    return carried(draft, document.text, layout) if isinstance(document, Document) else None


def _draw_layout(draft: Draft, random: Random) -> Layout:
    words, size = Expansion(lexicon(), random), random.randint(9, 12)
    header = [line for _ in range(random.randint(0, 2)) for line in text_of(words.expand("page_furniture")).split("\n")]
    signer = random.choice(draft.council.groups["present"]).name.upper()
    time = f"{random.randint(10, 19)}:{random.randint(10, 59)}:{random.randint(10, 59)}"
    stamp = (random.choice(_SIGNED).format(signer), f"Data: {draft.council.day:%Y.%m.%d} {time}")
    return Layout(
        font=random.choice(["Helvetica", "Times-Roman", "Times-Roman", "Courier"]),
        size=size,
        leading=round(size * random.choice([1.2, 1.5, 1.5, 2])),
        header=tuple(header[:3]),
        page_number=random.choice(_PAGE_NUMBERS),
        stamp=stamp if random.random() < 0.3 else (),
        numbered=random.choice([0, 0, 0, 1, 1, 5]),
        justified=random.random() < 0.6,
        fill=random.choice(["", "", "", "-", "-", "_"]),
        tab=random.choice([36, 72, 110]),
    )
