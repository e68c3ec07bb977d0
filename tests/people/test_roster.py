import json
import subprocess
import sys
from datetime import date

import pytest
import xlsxwriter

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.record.people.roster import Roster, Term

TERMS = [
    Term(name="Helena Brito Cunha", party="PS", role="Presidente", start=date(2021, 10, 18), end=date(2025, 10, 2)),
    Term(name="Óscar Pinho Maia", party="Nós, Cidadãos!", role="Vereador", start=date(2023, 2, 1)),
]
CLEAN = """nome,partido,cargo,início,fim
Helena Brito Cunha,PS,Presidente,2021-10-18,2025-10-02
Óscar Pinho Maia,"Nós, Cidadãos!",Vereador,2023-02-01,
"""
AS_TYPED = """Executivo, mandato 2021-2025;;;;;\r
;;;;;\r
N.º;Nome do eleito;Força política;Função;Data de início;Data de fim\r
1;Dr.ª HELENA BRITO CUNHA ;Partido Socialista;Presidente;18/10/2021;02-10-25\r
;;;;;\r
2;Maia, Óscar Pinho;NC;Vereador;fevereiro de 2023;em funções\r
Fonte: CNE\r
"""


def read(folder, content, name="roster.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Roster.read(folder / name)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        f"sep=,\n{CLEAN}".encode(),
        AS_TYPED.encode("cp1252"),
        AS_TYPED.replace(";", "\t").encode("utf-16"),
        CLEAN.replace("2021-10-18", "44487").replace("2025-10-02", "2025-10-02T00:00:00").encode(),
    ],
)
def test_csv_as_people_save_it(tmp_path, content):
    roster = read(tmp_path, content)
    assert roster.terms == TERMS
    assert roster.fingerprint == Roster(reversed(TERMS)).fingerprint


def test_a_changed_roster_has_another_fingerprint(tmp_path):
    assert read(tmp_path, CLEAN.replace("PS", "PSD")).fingerprint != read(tmp_path, CLEAN).fingerprint


def test_a_workbook_with_a_cover_sheet_and_real_dates(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "roster.xlsx", {"default_date_format": "dd/mm/yyyy"}) as book:
        book.add_worksheet("Notas").write("A1", "Eleitos locais")
        sheet = book.add_worksheet("Câmara")
        sheet.write_row("B3", ["Nome", "Partido", "Cargo", "Início", "Fim"])
        for row, term in enumerate(TERMS, 4):
            sheet.write_row(f"B{row}", [term.name, term.party, term.role, term.start, None if row > 4 else term.end])
    assert Roster.read(tmp_path / "roster.xlsx").terms == TERMS


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "roster.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["Nome", "Ana Reis", "Rui Melo"])
        sheet.write("B1", "Partido")
        sheet.merge_range("B2:B3", "PS")
    assert [term.party for term in Roster.read(tmp_path / "roster.xlsx").terms] == ["PS", "PS"]


def test_a_mandate_and_a_body_with_its_place(tmp_path):
    (term,) = read(tmp_path, "Vereador;Mandato;Órgão\nAna Reis;2017/2021;Câmara Municipal de Penha Alta").terms
    assert (term.start, term.end) == (date(2017, 1, 1), date(2021, 12, 31))
    assert (term.name, term.body, term.municipality) == ("Ana Reis", "Câmara Municipal", "Penha Alta")


def test_popolo(tmp_path):
    popolo = {
        "persons": [
            {"id": "a", "name": "Ana Reis"},
            {"id": "r", "name": "Rui Melo", "other_names": [{"name": "Ruca"}]},
        ],
        "organizations": [
            {"id": "cm", "name": "Câmara Municipal de Penha Alta"},
            {"id": "club", "name": "Comissão de Festas"},
            {"id": "ps", "name": "Partido Socialista", "classification": "party"},
        ],
        "posts": [{"id": "chair", "role": "Presidente", "organization_id": "cm"}],
        "memberships": [
            {"person_id": "a", "post_id": "chair", "on_behalf_of_id": "ps", "start_date": "2021-10"},
            {"person_id": "r", "organization_id": "cm", "role": "Vereador"},
            {"person_id": "r", "organization_id": "club", "role": "Presidente"},
            {"person_id": "r", "organization_id": "ps", "end_date": "2022"},
        ],
    }
    terms = read(tmp_path, json.dumps(popolo), "roster.json").terms
    assert {(t.id, t.role, t.party, t.start, t.end, t.municipality, t.other_names) for t in terms} == {
        ("a", "Presidente", "PS", date(2021, 10, 1), date.max, "Penha Alta", ()),
        ("r", "Vereador", None, date.min, date.max, "Penha Alta", ("Ruca",)),
        ("r", "Vereador", "PS", date.min, date(2022, 12, 31), "Penha Alta", ("Ruca",)),
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("r.csv", "", "no column is headed"),
        ("r.csv", "partido,cargo\nPS,Vereador", "no column is headed"),
        ("r.csv", "nome,partido\n", "lists nobody"),
        ("r.csv", "nome,partido,cargo\n,PS,Vereador", "row 2: it has no name"),
        ("r.csv", "nome,partido\nAna Reis,Nós, Cidadãos!", "row 2: it has more cells"),
        ("r.csv", 'nome,partido\nAna Reis,"PS\nRui Melo,PSD\nGil Dias,BE', "row 2: a quotation mark"),
        ("r.csv", "nome,início\nAna Reis,10/18/2021", "row 2: '10/18/2021' is not a date"),
        ("r.csv", "nome,início,fim\nAna Reis,2021,2019", "row 2: the term ends"),
        ("r.xlsx", b"PK\x03\x04 cut short", "damaged"),
        ("r.json", '{"people": []}', "not Popolo"),
        ("r.json", "{", "not Popolo"),
    ],
)
def test_a_bad_roster_names_the_cause(tmp_path, name, content, message):
    with pytest.raises(HybridIEError, match=message):
        read(tmp_path, content, name)


MINUTE = (
    "Ata da reunião de 28 de março de 2023\nPresentes: Helena Cunha, Óscar Maia e Rui Melo.\nPonto 1 – Orçamento\n"
    "A Câmara deliberou, por maioria, com o voto contra do Vereador Óscar Maia, aprovar o orçamento para 2024."
)


def test_the_library_takes_a_roster(tmp_path):
    fingerprint = read(tmp_path, CLEAN).fingerprint
    extractor = Extractor.load(roster=tmp_path / "roster.csv")
    voter = extractor.extract(MINUTE).events[0].voters[0]
    assert (voter.person, voter.party) == ("Óscar Pinho Maia", "Nós, Cidadãos!")
    assert extractor.roster.fingerprint == fingerprint


def test_the_command_takes_a_roster(tmp_path):
    read(tmp_path, CLEAN)
    (tmp_path / "ata.txt").write_text(MINUTE, encoding="utf-8")
    command = [sys.executable, "-m", "hybrid_ie", "extract", "ata.txt", "--format", "jsonl", "--roster"]
    result = json.loads(subprocess.run([*command, "roster.csv"], cwd=tmp_path, capture_output=True, check=True).stdout)
    assert result["meeting"]["attendance"][0]["name"] == "Helena Brito Cunha"
    missing = subprocess.run([*command, "none.csv"], cwd=tmp_path, capture_output=True, text=True)
    assert (missing.returncode, "none.csv" in missing.stderr, "Traceback" in missing.stderr) == (2, True, False)


def test_a_spreadsheets_cell_may_hold_lines_with_commas(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "roster.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["nome", "partido"])
        sheet.write_row(1, 0, ["Óscar Pinho Maia", "Lista\nNós, Cidadãos!"])
    assert [term.name for term in Roster.read(tmp_path / "roster.xlsx").terms] == ["Óscar Pinho Maia"]
