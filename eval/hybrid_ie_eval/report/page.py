"""The report as one HTML page. It quotes the data, so it falls under the data's licence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.scoring.mistakes import Mistake, find_mistakes
from hybrid_ie.scoring.record import JudgedMinute
from hybrid_ie_eval.report.cells import Table
from hybrid_ie_eval.report.figures import Figures
from hybrid_ie_eval.report.plots import plot
from hybrid_ie_eval.report.tables import details, settings, summaries
from hybrid_ie_eval.systems import Outputs

_EXAMPLES, _CONTEXT, _FEWEST_IN_A_BIN = 50, 100, 5
_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem auto; max-width: 80rem; padding: 0 1rem; color: #222 }
.table { overflow-x: auto } table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .6rem; border-bottom: 1px solid #ddd; text-align: right; white-space: nowrap }
tr > :first-child { text-align: left } svg { width: 38rem; max-width: 100%; font-size: 12px }
summary { cursor: pointer } details details { margin-left: 1.5rem } li { margin: .6rem 0 } pre { overflow-x: auto }
.gold { background: #c8ecd0 } .found { background: #fbd9c0 }
"""


def page(figures: Figures, gold: Sequence[Example], outputs: Outputs) -> str:
    name = escape(figures.name)
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
        f"<title>{name}</title><style>{_STYLE}</style><h1>{name}</h1><p>{escape(figures.config.description)}</p>",
        *map(_table, summaries(figures)),
        *(_plots(figures) if figures.systems else ()),
        *map(_table, details(figures)),
        f"<h2>Examples of errors</h2><p>At most {_EXAMPLES} of each kind of span error.</p>",
        *(_record_errors(system, judged) for system, judged in outputs.records.items()),
        *(_examples(system, gold, outputs.spans[system]) for system in figures.systems),
        f"<h2>Settings</h2><pre>{escape(settings(figures))}</pre></html>",
    ]
    return "\n".join(parts)


def _table(table: Table) -> str:
    head = "".join(f"<th>{escape(cell)}</th>" for cell in table.headings)
    body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in row) + "</tr>" for row in table.rows)
    return (
        f"<h2>{escape(table.title)}</h2><p>{escape(table.note)}</p>"
        f'<div class="table"><table><tr>{head}</tr>{body}</table></div>'
    )


def _plots(figures: Figures) -> Iterator[str]:
    yield f"<h2>Plots</h2><p>Calibration leaves out bins of fewer than {_FEWEST_IN_A_BIN} spans.</p>"
    if figures.cascades:
        curves = {name: [(p.sent, p.headline) for p in points] for name, points in figures.cascades.items()}
        yield plot(curves, "passages sent to the LLM, %", "exact macro F1")
    bins = {
        name: [(bin.confidence, bin.accuracy) for bin in system.calibration.bins if bin.spans >= _FEWEST_IN_A_BIN]
        for name, system in figures.systems.items()
        if system.cost or name in ("voting", "stacker")
    }
    yield plot(bins, "confidence, %", "exactly right, %", diagonal=True)


def _record_errors(system: str, judged: Mapping[str, JudgedMinute]) -> str:
    items = "".join(f"<li>{escape(str(error))}</li>" for minute in judged.values() for error in minute.errors)
    return f"<details><summary>{escape(system)}: the record</summary><ol>{items}</ol></details>"


def _examples(system: str, gold: Sequence[Example], spans: Mapping[str, Sequence[Span]]) -> str:
    by_kind = defaultdict(list)
    for example in gold:
        for mistake in find_mistakes(example, spans[example.id]):
            by_kind[mistake.kind].append((example, mistake))
    lists = "".join(
        f"<details><summary>{kind} ({len(found)})</summary><ol>"
        + "".join(_example(*pair) for pair in found[:: -(-len(found) // _EXAMPLES)])
        + "</ol></details>"
        for kind, found in sorted(by_kind.items())
    )
    return f"<details><summary>{escape(system)}</summary>{lists or 'No errors.'}</details>"


def _example(example: Example, mistake: Mistake) -> str:
    lines = [
        f"<br>{side} <b>{escape(span.label)}</b>: {escape(example.text[max(0, span.start - _CONTEXT) : span.start])}"
        f'<mark class="{side}">{escape(span.text)}</mark>{escape(example.text[span.end : span.end + _CONTEXT])}'
        for side, span in (("gold", mistake.gold), ("found", mistake.predicted))
        if span
    ]
    return f"<li><code>{escape(example.id)}</code>{''.join(lines)}</li>"
