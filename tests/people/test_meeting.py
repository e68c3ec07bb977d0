import textwrap
import unicodedata
from collections import Counter
from pathlib import Path

import pytest
import yaml

from hybrid_ie.core.document import Document
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Result
from hybrid_ie.members.meeting import load_meeting_reader
from hybrid_ie.pipeline.recording import add_attendance
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.parties import standard_party
from hybrid_ie.text.passages import cut_passages

STYLES = yaml.safe_load((Path(__file__).parent / "openings.yaml").read_text(encoding="utf-8"))


def wrapped(text):
    return "\n".join(line if len(line) < 130 else textwrap.fill(line, 80) for line in text.split("\n"))


SAVED_AS = {
    "clean": str,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "wrapped": wrapped,
}


@pytest.fixture
def read_meeting():
    def read(text):
        result = Result(id="ata", text=text)
        add_attendance(result, cut_passages(Document(id="ata", text=text)), load_meeting_reader(), [])
        return result.meeting, result.warnings

    return read


def cells(line, count):
    return [*(cell.strip() or None for cell in line.split("|")), *[None] * count][:count]


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("style", STYLES)
def test_house_styles(read_meeting, style, saved_as):
    expected, text = STYLES[style], SAVED_AS[saved_as](STYLES[style]["text"])
    meeting, warnings = read_meeting(text)
    place = meeting.value("parish") or meeting.value("municipality")
    assert [place, *map(meeting.value, ("body", "date", "number"))] == cells(expected["meeting"], 4)
    assert (meeting.draft and meeting.draft.text) == expected.get("draft")
    assert meeting.brazilian == style.startswith("Brazilian")
    assert not warnings
    quotes = [meeting.municipality, meeting.parish, meeting.body, meeting.date, meeting.number, meeting.kind]
    quotes += [quote for a in meeting.attendance for quote in (a, a.role, a.party, a.replaces)]
    assert all(text[quote.start : quote.end] == quote.text for quote in quotes if quote)


def test_the_rolls_of_house_styles(read_meeting):
    """The roll is learnt, so it is held to floors. A seat that it is sure of gets inferred votes, and must be right."""
    count = Counter()
    for style in STYLES.values():
        expected = {name: rest for name, *rest in (cells(line, 4) for line in style["attendance"].splitlines())}
        count["listed"] += len(expected)
        for attendee in read_meeting(style["text"])[0].attendance:
            name = "-" * (attendee.status == "absent") + attendee.name
            count["right"] += name in expected
            count["sure and wrong"] += (
                name not in expected and attendee.status == "present" and attendee.confidence >= 0.7
            )
            count["wrong party"] += (
                name in expected and bool(attendee.party) and attendee.party.value != expected[name][1]
            )
    assert count["right"] / count["listed"] >= 0.93
    assert (count["sure and wrong"], count["wrong party"]) <= (1, 0)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "3. Ata da reunião de 25 de outubro de 2021.\nAprovada por unanimidade.",
        "Presente a informação dos Vereadores Ana Reis e Rui Melo sobre o pedido de Joel Dias.",
        "Presente requerimento de Ana Reis e Rui Melo, a solicitar a isenção de taxas.",
        "Aprovado com os votos dos membros presentes Ana Reis, Rui Melo e Joel Dias.",
        "A Câmara deliberou aprovar.\nA favor:\nVereadora Ana Reis\nVereador Rui Melo",
        "O júri é composto por Ana Reis, Presidente, Rui Melo e Joel Dias, Vogais.",
        "Não estiveram presentes na votação os Vereadores Ana Reis e Rui Melo.",
    ],
)
def test_a_passage_is_no_meeting(read_meeting, text):
    assert read_meeting(text) == (None, [])


@pytest.mark.parametrize(
    ("title", "draft"),
    [
        ("MINUTA\nATA N.º 3", True),
        ("ATA EM MINUTA N.º 3", True),
        ("Ata n.º 3/2024 (minuta)", True),
        ("ATA N.º 3\nÍndice\nAprovação em minuta 12", False),
        ("ATA N.º 3\nAta aprovada em minuta", False),
        ("ATA N.º 3\n1. Minuta do contrato de comodato", False),
    ],
)
def test_drafts(read_meeting, title, draft):
    meeting, _ = read_meeting(f"{title}\nReunião de 9 de fevereiro de 2024")
    assert (meeting.value("number"), bool(meeting.draft)) == ("3", draft)


@pytest.mark.parametrize(
    "title", ["Ata nº 3.600/18", "Ata nº 3.600/18.", "ATA N.º 3600", "Sessão ordinária nº 3.600", "3.600ª Sessão"]
)
def test_a_number_with_a_thousands_point(read_meeting, title):
    meeting, _ = read_meeting(f"Câmara Municipal de Ribalonga\n{title}\nReunião de 16 de julho de 2018")
    assert meeting.value("number") == "3600"


def test_a_terse_roll_is_sure_enough_for_inferred_votes(read_meeting):
    meeting, _ = read_meeting(
        "CÂMARA MUNICIPAL DE VILA SERENA\n\nATA N.º 1\n\nREUNIÃO ORDINÁRIA DE 5 DE MARÇO DE 2001\n\n"
        "Estiveram presentes o Presidente Abel Prata e os Vereadores Ana Maria de Sá e Rui Pedro Lobo."
        "\n\n1. OBRAS\n\nA Câmara deliberou, por unanimidade, aprovar o projeto da escola n.º 1."
    )
    assert [each.confidence >= 0.7 for each in meeting.attendance] == [True] * 3


def test_a_parishs_municipality_ends_with_its_line(read_meeting):
    meeting, _ = read_meeting(
        "JUNTA DE FREGUESIA DE VALE SECO\nConcelho de Lameiras\nATA N.º 3\nReunião de 9 de fevereiro de 2024"
    )
    assert meeting.value("municipality") == "Lameiras"


def test_two_dates_are_reported(read_meeting):
    text = "Ata da reunião de 3/1/2024\nAos três dias do mês de janeiro de 2023 reuniu a Câmara Municipal."
    meeting, warnings = read_meeting(text)
    assert meeting.date.value == "2024-01-03"
    assert "2023-01-03" in warnings[0]


@pytest.mark.parametrize(
    ("written", "dates"),
    [
        ("trinta e um dias do mês de Dezembro do ano de dois mil", ["2000-12-31"]),
        ("vigésimo segundo dia do mês de maio de dois mil e dezessete", ["2017-05-22"]),
        ("1.º de março de 2.019", ["2019-03-01"]),
        ("05.novembro.2021", ["2021-11-05"]),
        ("dez de dezembro de dois mil e dez, pelas dez horas", ["2010-12-10"]),
        ("31/02/2020", []),
        ("Lei n.º 75/2013, de 12 de setembro", []),
    ],
)
def test_dates(written, dates):
    assert [day.isoformat() for _, _, day in find_dates(fold(written))] == dates


@pytest.mark.parametrize(
    ("written", "party"),
    [
        ("Partido Socialista", "PS"),
        ("P.S.D.", "PSD"),
        ("ppd/psd", "PSD"),
        ("CDS/PP", "CDS-PP"),
        ("PCP-PEV", "CDU"),
        ("Partido Socialista Brasileiro", "PSB"),
        ("PPD/PSD.CDS-PP", "PSD/CDS-PP"),
        ("PS/XYZ", "PS/XYZ"),
        ("Livre e Unida", "Livre e Unida"),
    ],
)
def test_parties(written, party):
    assert standard_party(written) == party


def test_a_title_is_no_part_of_a_name_and_a_terse_roll_is_whole(read_meeting):
    meeting, _ = read_meeting("Ata n.º 4, de 2 de maio de 2024\nPresentes: Vers. Ana Sá, Dr. Rui Lobo e Eva Paz.")
    assert [each.name for each in meeting.attendance] == ["Ana Sá", "Rui Lobo", "Eva Paz"]
