import csv
import json
from datetime import datetime
from io import BytesIO, StringIO

import pytest
from jsonschema import Draft3Validator
from openpyxl import load_workbook
from referencing import Registry
from referencing.jsonschema import DRAFT3

from hybrid_ie.output import write_results, xlsx

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", "{=1+1}", "a,=1+1", "<r><t>a</t></r>", "https://example.org"]


def export(format_name, *results):
    write_results(results, format_name, file := BytesIO())
    return file.getvalue()


@pytest.fixture
def result(minute):
    result = minute("licença: indeferir, com o voto contra Zé", "ponte: rejeitar", "feira: aprovar por unanimidade")
    result.events[0].carried, result.events[1].carried, result.events[2].carried = True, False, True
    result.events[1].counts = {"favor": 2, "against": 5}
    return result


def with_subjects(minute, subjects):
    result = minute(*["obra: aprovar"] * len(subjects))
    for event, subject in zip(result.events, subjects, strict=True):
        event.subject.text = subject
    return result


def test_csv_is_as_a_portuguese_excel_expects(result):
    data = export("csv", result)
    assert data.startswith(b"\xef\xbb\xbfdate;") and data.count(b"\xef\xbb\xbf") == 1 and data.endswith(b"\r\n")
    rows = list(csv.DictReader(StringIO(data.decode("utf-8-sig")), delimiter=";"))
    assert [(row["subject"], row["action"], row["stance"], row["voter"], row["inferred"]) for row in rows] == [
        ("licença", "indeferir", "against", "Zé", "false"),
        ("ponte", "rejeitar", "", "", "false"),
        ("feira", "aprovar", "favor", "Ana Maria de Sá", "true"),
        ("feira", "aprovar", "favor", "Rui Pedro Lobo", "true"),
    ]


@pytest.mark.parametrize("delimiter", ";,")
def test_no_csv_cell_is_a_formula(minute, delimiter):
    rows = list(csv.reader(StringIO(export("csv", with_subjects(minute, FORMULAS)).decode()), delimiter=delimiter))
    assert len(rows) == 1 + len(FORMULAS)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_workbook_cells_are_typed_and_never_formulas(minute):
    result = with_subjects(minute, [*FORMULAS, "😀" * 40_000])
    data = export("xlsx", result)
    *rows, long = load_workbook(BytesIO(data)).active.iter_rows(min_row=2)
    assert [(row[4].value.strip(), row[4].data_type) for row in rows] == [(text.strip(), "s") for text in FORMULAS]
    assert rows[0][0].value == datetime(2024, 3, 5)
    assert long[4].value.endswith("😀…")
    assert data == export("xlsx", result)


def test_rows_past_a_sheets_end_go_to_the_next(result, monkeypatch):
    monkeypatch.setattr(xlsx, "ROWS_PER_SHEET", 3)
    assert [sheet.max_row for sheet in load_workbook(BytesIO(export("xlsx", result)))] == [4, 2]


def test_a_popolo_motion_is_the_action(result):
    popolo = json.loads(export("popolo", result))
    assert [(motion["text"], motion["result"], motion["outcome"]) for motion in popolo["motions"]] == [
        ("indeferir: licença", "pass", "rejected"),
        ("ponte", "fail", "rejected"),
        ("aprovar: feira", "pass", "approved"),
    ]
    refusal, defeat, fair = (motion["vote_events"][0] for motion in popolo["motions"])
    assert refusal["votes"] == [{"option": "no", "voter": {"name": "Zé"}, "inferred": False}]
    assert defeat["counts"] == [{"option": "yes", "value": 2}, {"option": "no", "value": 5}]
    assert {vote["voter_id"] for vote in fair["votes"]} == {person["id"] for person in popolo["persons"]}
    assert json.loads(export("popolo"))["motions"] == []


def test_popolo_is_valid(result, minute, extractor, examples, shared_data):
    schemas = {file.stem: json.loads(file.read_text()) for file in (shared_data / "popolo").glob("*.json")}
    registry = Registry().with_resources((each["id"], DRAFT3.create_resource(each)) for each in schemas.values())
    extracted = extractor.extract((examples / "ata.txt").read_text("utf-8"))
    popolo = json.loads(export("popolo", result, minute("obra: aprovar", date=None, municipality=None), extracted))
    for collection, entries in popolo.items():
        schema = schemas[collection.removesuffix("s")]
        assert len({entry["id"] for entry in entries}) == len(entries) > 0
        for entry in entries:
            Draft3Validator(schema, registry=registry, format_checker=Draft3Validator.FORMAT_CHECKER).validate(entry)
    broken = {"vote_events": [{"counts": [{"option": "yes"}]}]}
    assert not Draft3Validator(schemas["motion"], registry=registry).is_valid(broken)
