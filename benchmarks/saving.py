"""Save a text in each format that hybrid-ie reads, and its labels in the files that other commands read."""

import html
import json
import textwrap
from collections.abc import Iterable
from pathlib import Path
from random import Random

import docx
from reportlab.pdfgen.canvas import Canvas

from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.members.llm.aligner import Claim
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.gold import grouped

INPUT_FORMATS = ["txt", "jsonl", "html", "xml", "docx", "pdf"]
_LINES_A_PAGE, _LINE_WIDTH = 45, 95


def save(text: str, path: Path) -> Path:
    paragraphs = [line for line in text.splitlines() if line.strip()]
    markup = "".join(f"<p>{html.escape(paragraph)}</p>\n" for paragraph in paragraphs)
    match path.suffix:
        case ".txt":
            path.write_text(text, "utf-8")
        case ".jsonl":
            _save_lines([{"id": "ata", "text": text}], path)
        case ".html":
            path.write_text(f"<html><body>{markup}</body></html>", "utf-8")
        case ".xml":
            path.write_text(f"<ata>{markup}</ata>", "utf-8")
        case ".docx":
            document = docx.Document()
            for paragraph in paragraphs:
                document.add_paragraph(paragraph)
            document.save(str(path))
        case ".pdf":
            _save_pdf(pages_of(text), path)
    return path


def pages_of(text: str) -> list[list[str]]:
    lines = [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, _LINE_WIDTH)]
    return [lines[first : first + _LINES_A_PAGE] for first in range(0, len(lines), _LINES_A_PAGE)]


def save_labels(example: Example, path: Path, errors: float = 0) -> Path:
    """As gold, or as a system's predictions, of which a share start one character late."""
    random = Random(path.name)
    spans = [
        {"label": span.label, "start": span.start + (len(span.text) > 1 and random.random() < errors), "end": span.end}
        for span in example.spans
    ]
    return _save_lines([{"id": example.id, "text": example.text, "spans": spans}], path)


def save_answers(example: Example, path: Path) -> Path:
    """What an LLM that is always right would have answered."""
    form = Form(task := Task.load())
    claims = [[Claim(span.label, span.text, span.kind) for span in vote] for vote in grouped(example, task)]
    return _save_lines([{"id": example.id, "events": [form.event(vote, example.annotated) for vote in claims]}], path)


def _save_lines(records: Iterable[object], path: Path) -> Path:
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records), "utf-8")
    return path


def _save_pdf(pages: list[list[str]], path: Path) -> None:
    canvas = Canvas(str(path))
    for number, lines in enumerate(pages, 1):
        canvas.setFont("Helvetica", 10)
        for row, line in enumerate(lines):
            canvas.drawString(60, 780 - 16 * row, line)
        canvas.drawString(480, 30, f"Página {number} de {len(pages)}")
        canvas.showPage()
    canvas.save()
