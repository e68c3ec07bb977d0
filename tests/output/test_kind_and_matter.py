import csv
import json
from io import BytesIO

import pytest
from cassis import load_cas_from_xmi, load_typesystem
from openpyxl import load_workbook

from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event, Fact, Result
from hybrid_ie.output import write_results, xmi
from hybrid_ie.output.listing import vote_for_reading
from hybrid_ie.output.rows import vote_records

BILL = "Projeto de Lei 12/2025"
EVENT = Event(
    voting=Quote(start=0, end=8, text="Aprovada"),
    kind="amendment",
    subject=Quote(start=11, end=17, text="emenda"),
    matter=Fact(start=21, end=29, text="PL 12/25", value=BILL),
    outcome="approved",
)
RESULT = Result(id="ata", text="Aprovada a emenda ao PL 12/25.", events=[EVENT])


def _written(format_name):
    write_results([RESULT], format_name, destination := BytesIO())
    return destination.getvalue()


def test_tables_for_reading_show_them_under_the_subject():
    assert f"[amendment: {BILL}]" in _written("table").decode()
    assert vote_for_reading(next(vote_records([RESULT])))["subject"] == f"emenda\n[amendment: {BILL}]"


@pytest.mark.parametrize("format_name", ["csv", "xlsx"])
def test_they_come_after_the_earlier_columns(format_name):
    data = _written(format_name)
    if format_name == "csv":
        header, row = csv.reader(data.decode().splitlines(), delimiter=";")
    else:
        header, row = load_workbook(BytesIO(data)).active.values
    at = header.index("quote") + 1
    assert [*header[at : at + 2], *row[at : at + 2]] == ["kind", "matter", "amendment", BILL]


def test_popolo_and_xmi_hold_them():
    [motion] = json.loads(_written("popolo"))["motions"]
    assert (motion["kind"], motion["matter"]) == ("amendment", BILL)
    cas = load_cas_from_xmi(BytesIO(_written("xmi")), load_typesystem(xmi.TYPE_SYSTEM.read_text("utf-8")))
    [event] = cas.select("hybrid_ie.Event")
    assert (event.kind, event.matter.value, event.matter.get_covered_text()) == ("amendment", BILL, "PL 12/25")


@pytest.mark.parametrize("format_name", ["table", "csv", "popolo"])
def test_each_says_why_a_votes_ballots_are_incomplete(format_name):
    result = RESULT.model_copy(update={"events": [EVENT.model_copy(update={"incomplete": ["may_be_away"]})]})
    write_results([result], format_name, destination := BytesIO())
    assert "may be away" in destination.getvalue().decode().replace("_", " ")
    assert "Incomplete: may be away" in vote_for_reading(next(vote_records([result])))["outcome"]
