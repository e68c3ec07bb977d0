import csv
import io
import json
import subprocess
import sys
from datetime import date

import openpyxl
import pytest

from hybrid_ie.cli import main
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.scoring import score

TABLE = """NÚMERO CONVÊNIO;UF;NOME MUNICÍPIO;NOME CONVENENTE;VALOR CONVÊNIO;VALOR LIBERADO;DATA FINAL VIGÊNCIA
901234;MG;VALE DO IPE;MUNICIPIO DE VALE DO IPE;150000,00;90000,50;31/12/2025
905678;MG;VALE DO IPE;MUNICIPIO DE VALE DO IPE;80000,00;80000,00;31/12/2025
907777;BA;SERRA DA EMA;SANTA CASA DA EMA;5000,00;;01/02/2026
"""
NOTICE = "Convênio 901234/2024 com o Muni-\ncípio de Vale do Ipê (MG): R$ 150 mil, até 31 de dezembro de 2025."
SPANS = [
    ("901234", "NUMERO-CONVENIO"),
    ("Muni-\ncípio de Vale do Ipê", "NOME-CONVENENTE"),
    ("MG", "UF"),
    ("150 mil", "VALOR-CONVENIO"),
    ("31 de dezembro de 2025", "DATA-FIM-VIGENCIA"),
]


@pytest.fixture
def label(tmp_path, monkeypatch):
    """Runs the command on one notice, and gives its status, the examples and the report's rows."""
    monkeypatch.chdir(tmp_path)

    def run(notice, table=TABLE, *options):
        (tmp_path / "records.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
        (tmp_path / "notice.txt").write_text(notice, encoding="utf-8")
        if status := main(["label", "records.csv", ".", "--output", "out.jsonl", "--report", "report.csv", *options]):
            return status, None, None
        out, report = tmp_path / "out.jsonl", (tmp_path / "report.csv").read_text("utf-8-sig")
        examples = read_examples([out], Task.load("agreements")) if out.read_bytes() else []
        return status, examples, list(csv.DictReader(report.splitlines(), delimiter=";"))

    return run


def found(example):
    return [(span.text, span.label) for span in example.spans]


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("cp1252"),
        TABLE.replace(";", "\t").encode("utf-16"),
        TABLE.replace(",", ".").replace(";", ",").replace("31/12/2025", "2025-12-31").encode("utf-8-sig"),
        "\n".join(", ".join(f'"{cell}"' for cell in row.split(";")) for row in TABLE.splitlines()),
        "sep=;\nConvênios, por estado, em 2025\n\n" + TABLE + ";;;;;;\nTotal;;;;235000,00;;\nFonte: portal\n",
        TABLE.replace("NÚMERO CONVÊNIO", " Número do convênio ").replace("150000,00", "R$ 150.000,00"),
        TABLE.replace("5000,00;;", "5000,00;Sem informação;") + TABLE,
    ],
)
def test_a_table_gives_the_same_labels_however_it_is_saved(label, table):
    for _ in range(2):  # the second run finds its own output in the folder
        status, [example], report = label(NOTICE, table)
        assert (status, found(example), report) == (0, SPANS, [])


def test_a_workbook_with_numbers_and_dates_serves_too(label, tmp_path_factory):
    book, path = openpyxl.Workbook(), tmp_path_factory.mktemp("book") / "records.xlsx"
    book.active.append(TABLE.splitlines()[0].split(";"))
    book.active.append([901234, "MG", "", "Município de Vale do Ipê", 150000.0, 0.1 + 0.2, date(2025, 12, 31)])
    book.save(path)
    assert found(*label(NOTICE, path.read_bytes())[1]) == SPANS


def test_it_takes_three_fields_and_a_name_inside_another_is_none(label):
    notice = "Convênio 901234 com o Município de Vale do Ipê, sim, o 901234."
    assert label(notice) == (0, [], [])
    assert len(label(notice, TABLE, "--min-fields", "2")[1]) == len(label(f"{notice} Vale do Ipê.")[1]) == 1


def test_a_value_of_two_fields_is_reported_and_not_taught(label):
    _, [example], [row] = label("Convênio 905678, Vale do Ipê/MG: R$ 80.000,00.")
    assert found(example) == [("905678", "NUMERO-CONVENIO"), ("Vale do Ipê", "NOME-MUNICIPIO"), ("MG", "UF")]
    assert (row["text"], row["labels"], row["records"]) == ("80.000,00", "VALOR-CONVENIO, VALOR-LIBERADO", "row 3")
    assert example.annotated == {"NUMERO-CONVENIO", "UF", "NOME-MUNICIPIO", "NOME-CONVENENTE", "DATA-FIM-VIGENCIA"}


def test_values_that_overlap_are_left_unlabelled(label):
    table = "NUMERO-CONVENIO;NOME-CONVENENTE;NOME-MUNICIPIO;UF\n907777;Casa da Serra;Serra da Ema;BA"
    _, [example], report = label("907777: Casa da Serra da Ema, BA", table)
    assert [span.text for span in example.spans] == ["907777", "BA"]
    assert [row["text"] for row in report] == ["Casa da Serra", "Serra da Ema"]


@pytest.mark.parametrize(
    ("notice", "table", "reason", "records"),
    [
        ("Município de Vale do Ipê, MG, até 31/12/2025", TABLE, "2 records equally", "row 2, row 3"),
        (f"{NOTICE} Convênio 907777 com a Santa Casa da Ema, BA.", TABLE, "more than one record", "row 2, row 4"),
        ("Município de Vale do Ipê, MG, 30/12/2025", TABLE.replace("31/12", "30/12", 1), "only dates", "row 2"),
    ],
)
def test_a_notice_of_no_one_record_is_reported_and_left_out(label, notice, table, reason, records):
    _, examples, [row] = label(notice, table)
    assert (examples, row["records"]) == ([], records)
    assert reason in row["reason"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("a;b;c\n1;2;3", "no column is headed"),
        ("", "no column is headed"),
        (TABLE.splitlines()[0], "no records"),
        (TABLE.replace("UF", "Valor do convênio"), "two columns"),
        (TABLE.replace("31/12/2025", "12/31/2025"), "row 2: DATA-FIM-VIGENCIA: '12/31/2025' is not a date"),
        (TABLE.replace("905678", "9,06E+05"), "row 3: NUMERO-CONVENIO: a spreadsheet has rounded"),
        (TABLE.replace("5000,00;;", "5 ou 6;;"), "row 4: VALOR-CONVENIO: '5 ou 6' is not an amount"),
        (TABLE.replace(";", ","), "row 2: it has more cells"),
        (TABLE.replace(";MUNICIPIO", ';"MUNICIPIO', 1), "row 2: a quotation mark is not closed"),
        ("UF;NOME MUNICÍPIO\nMG;Vale", "has 2 columns"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused_with_the_cause(label, capsys, table, message):
    assert label(NOTICE, table)[0] == 2
    assert message in capsys.readouterr().err


def test_an_unreadable_notice_is_named_and_the_rest_go_on(label, tmp_path, capsys):
    (tmp_path / "broken.pdf").write_text("no")
    assert label(NOTICE)[0] == 1
    assert "broken.pdf" in capsys.readouterr().err
    assert json.loads((tmp_path / "out.jsonl").read_text("utf-8"))["id"] == "notice.txt"


def test_the_invented_agreements_are_labelled_as_they_really_are(examples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, examples / "agreements" / "invent.py", "."], check=True)
    assert main(["label", "records.csv", "train", "--output", "train.jsonl"]) == 0
    distant = {example.id: example.spans for example in read_examples(["train.jsonl"])}
    exact = score([example for example in read_examples(["truth.jsonl"]) if example.id in distant], distant).exact
    assert len(distant) > 200
    assert exact.micro_precision > 0.97
    assert exact.micro_recall > 0.9


def test_a_spreadsheets_cell_may_hold_lines_with_commas(label):
    book = openpyxl.Workbook()
    for row in TABLE.splitlines():
        book.active.append(row.split(";"))
    book.active["H1"], book.active["H2"] = "NOTAS", "Ruas:\nA, B, C, D, E, F, G, H"
    book.save(file := io.BytesIO())
    status, examples, _ = label(NOTICE, file.getvalue())
    assert status == 0 and found(examples[0]) == SPANS
