"""Documents whose votes may be missing from the record, or whose corrections are."""

from collections.abc import Iterator

from hybrid_ie.archive.checking.records import Check, Found
from hybrid_ie.archive.holdings.summaries import summaries
from hybrid_ie.archive.queries.query import Selection
from hybrid_ie.archive.records import DocumentSummary
from hybrid_ie.core.messages import Coded, coded, say

# A gap is sure, and does less harm than a misreport.
_PRIORITY = 2
_LOST_PAGE = "page_"  # how the codes of such warnings start
_SUSPECT = f"""
    gone IS NULL AND document IN (
        SELECT id FROM documents WHERE status != 'ok' OR instr(warnings, '"{_LOST_PAGE}')
        UNION SELECT document FROM shown_corrections JOIN accounts ON accounts.id = account WHERE NOT fits
    )
"""


def document_checks(selection: Selection) -> Found:
    checks = [
        Check(
            kind="document",
            priority=_PRIORITY,
            reasons=reasons,
            **summary.model_dump(include={"municipality", "body", "date", "key", "source"}),
        )
        for summary in summaries(selection.connection, _SUSPECT)
        if (reasons := list(_reasons(summary)))
        and not summary.duplicate_of
        and selection.is_municipality(summary.municipality)
    ]
    return Found(len(checks), checks)


def _reasons(summary: DocumentSummary) -> Iterator[Coded]:
    for warning in summary.warning_codes:
        if warning.code.startswith(_LOST_PAGE) or (summary.status == "failed" and warning.code != "other"):
            yield warning
    if summary.status != "ok":
        yield Coded(code=f"{summary.status}_document")
    if summary.unfit_corrections:
        yield coded(say("corrections_unfit", count=summary.unfit_corrections))
