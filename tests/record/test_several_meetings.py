import io
from pathlib import Path

import pytest

from hybrid_ie.core.result import Result
from hybrid_ie.output import write_results
from hybrid_ie.output.rows import vote_rows

GAZETTE = (Path(__file__).parent / "minutes" / "gazette.txt").read_text("utf-8")
MEMBERS = "Cleide Moura Viana, Jair Pacheco Lins, Neusa Rangel Dutra e Wilson Braga Couto"
VOTE = "1. Projeto de Lei nº 36/2024, que denomina a Praça do Coreto. Em votação, foi aprovado por unanimidade.\n\n"
CLOSING = "Nada mais havendo a tratar, o Presidente encerrou a sessão, da qual se lavrou a presente ata.\n\n"
TITLE = "CÂMARA MUNICIPAL DE SERRA DO IPÊ\n\nATA DA {}ª SESSÃO ORDINÁRIA\n\n"


def opening(number=12, day="seis"):
    return TITLE.format(number) + (
        f"Aos {day} dias do mês de maio de dois mil e vinte e quatro, reuniu-se a Câmara Municipal de Serra do Ipê, "
        f"sob a presidência do Vereador Osvaldo Teles Prado, presentes os Vereadores {MEMBERS}.\n\n"
    )


def dates(result):
    return [meeting.value("date") for meeting in result.meetings]


def voters(event):
    return {voter.person.split()[0] for voter in event.voters}


@pytest.fixture(scope="module")
def gazette(extractor):
    return extractor.extract(GAZETTE)


def test_each_council_of_a_gazette_votes_on_its_own_bill(gazette):
    first, second = gazette.meetings
    assert (gazette.meeting, gazette.warnings) == (first, [])
    assert (first.start, first.end, second.end) == (0, second.start, len(GAZETTE))
    assert GAZETTE[second.start :].startswith("CÂMARA MUNICIPAL DE LAGOA FUNDA")
    assert [event.meeting for event in gazette.events] == [0, 1]
    assert [len(voters(event)) for event in gazette.events] == [8, 4]
    assert voters(gazette.events[1]) == {"Célia", "Davi", "Elza", "Fábio"}
    assert {(row.matter, row.municipality, row.date, row.meeting) for row in vote_rows([gazette])} == {
        ("Projeto de Lei 36/2024", "Serra do Ipê", "2024-05-06", "12"),
        ("Projeto de Lei 5/2024", "Lagoa Funda", "2024-05-08", "8"),
    }


def test_the_table_heads_each_meetings_votes(gazette):
    write_results([gazette], "table", written := io.BytesIO())
    first, second = written.getvalue().decode().split("Lagoa Funda · 2024-05-08")
    assert "2 votes in 2 meetings" in first
    assert ("Coreto" in first, "subsídio" in second) == (True, True)


def test_a_result_stored_with_one_meeting_has_meetings(gazette):
    stored = gazette.model_dump(exclude={"meetings": True, "is_minute": True, "meeting": {"start", "end"}})
    result = Result.model_validate(stored)
    assert (result.meetings, result.meeting.end) == ([result.meeting], len(GAZETTE))
    assert [event.meeting for event in result.events] == [0, 0]


@pytest.mark.parametrize("first", [VOTE + CLOSING, VOTE, CLOSING], ids=["whole", "unclosed", "solemn"])
def test_a_bound_year_is_parted(extractor, first):
    result = extractor.extract(opening() + first + opening(13, "treze") + VOTE + CLOSING)
    assert dates(result) == ["2024-05-06", "2024-05-13"]
    assert (result.events[-1].meeting, len(voters(result.events[-1]))) == (1, 4)


def test_a_book_with_the_latest_first_is_parted(extractor):
    result = extractor.extract(opening(13, "treze") + VOTE + opening() + VOTE)
    assert dates(result) == ["2024-05-13", "2024-05-06"]


def test_signatures_with_a_date_are_no_meeting(extractor):
    signatures = "Câmara Municipal, 13 de maio de 2024.\nVereador " + MEMBERS.replace(", ", "\nVereador ")
    assert dates(extractor.extract(opening() + VOTE + CLOSING + signatures)) == ["2024-05-06"]


def test_who_signs_one_minute_is_not_present_at_the_next(extractor):
    signatures = "Vereadora Alda Reis Pinto\nVereador Bento Sá Cruz\nVereadora Carla Dias Mota\n\n"
    result = extractor.extract(opening() + VOTE + CLOSING + signatures + opening(13, "treze") + VOTE)
    assert voters(result.events[-1]) == {"Cleide", "Jair", "Neusa", "Wilson"}


def test_who_left_one_meeting_votes_in_the_next(extractor):
    leaves = "O Vereador Jair Pacheco Lins ausentou-se da sessão.\n\n"
    result = extractor.extract(opening() + leaves + VOTE + CLOSING + opening(13, "treze") + VOTE + CLOSING)
    assert ["Jair" in voters(event) for event in result.events] == [False, True]


@pytest.mark.parametrize(
    "inside",
    [
        TITLE.format(12),
        opening(),
        f"Feita nova chamada, estavam presentes os Vereadores Osvaldo Teles Prado, {MEMBERS}.\n\n",
        "Ata nº 10, da Sessão Ordinária de 22 de abril de 2024.\nAta nº 11, da Sessão Ordinária de 29 de abril de "
        f"2024, em que estiveram presentes os Vereadores Osvaldo Teles Prado, {MEMBERS}.\n\n",
        "Ata n.º 1 do júri. Aos dois dias do mês de abril de dois mil e vinte e quatro, na Câmara Municipal de Serra "
        "do Ipê, reuniu o júri do concurso, estando presentes Alda Reis Pinto, Bento Sá Cruz e Carla Dias Mota.\n\n",
    ],
    ids=["header", "repeated opening", "second roll call", "earlier minutes", "a jury's minute"],
)
def test_what_only_reads_like_an_opening_starts_no_meeting(extractor, inside):
    result = extractor.extract(opening() + VOTE + inside + VOTE.replace("1. ", "2. ").replace("36", "37") + CLOSING)
    assert dates(result) == ["2024-05-06"]
    assert voters(result.events[-1]) == {"Cleide", "Jair", "Neusa", "Wilson"}
