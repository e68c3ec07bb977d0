"""What is made of the tagger's spans and frames in an opening, whether or not they are right."""

import pytest

from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Result
from hybrid_ie.record.meeting.reading import add_meeting, read_meeting
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.view import View

ROLL = "Presentes: Ana Sá (PS), Rui Lobo (PSD) e Dulce Faria (PS)."


def read(text, domain=None, place="Sobro"):
    def span(words, label, start=0):
        start = text.index(words, start)
        return Span(start=start, end=start + len(words), text=words, label=label)

    view = View(text)
    opening = Passage(Document(id="ata", text=text, domain=domain), view, 0, len(view.text), ((0, len(view.text)),))
    frames = [Frame(anchor=span(name, "PRESENT")) for name in ("Ana Sá", "Rui Lobo", "Dulce Faria")]
    result = Result(id="ata", text=text)
    add_meeting(result, [opening], *read_meeting(opening, [span(place, "PLACE")] if place in text else [], frames))
    return result


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("MUNICÍPIO DE Sobro", "Sobro"),
        ("ATA DA SESSÃO ORDINÁRIA DA CÂMARA MUNICIPAL DE VEREADORES DO MUNICÍPIO DE Sobro", "Sobro"),
        ("Aos cinco dias do mês de março de dois mil e vinte, nesta vila de Sobro, houve reunião.", "Sobro"),
        ("Sessão em homenagem ao Corpo de Bombeiros Voluntários de Sobro pelo seu trabalho.", None),
        ("Convocada para votar o projeto de lei que autoriza um convênio com o Município de Sobro.", None),
        ("A Câmara reuniu para votar o acordo com o Município de Sobro, e nada mais.", None),
    ],
)
def test_a_passing_mention_names_no_council(words, expected):
    assert read(f"Ata n.º 7\n\n{words}\n\n{ROLL}").meeting.value("municipality") == expected


@pytest.mark.parametrize(
    ("title", "domain", "expected", "codes"),
    [
        ("Ata", "Outeiro", "Outeiro", []),
        ("Câmara Municipal de Sobro", "Outeiro", "Sobro", ["domain_differs"]),
        ("Câmara Municipal de Sobro", "sobro", "Sobro", []),
    ],
)
def test_the_domain_fills_in_and_the_text_stands(title, domain, expected, codes):
    result = read(f"{title}\n\n{ROLL}", domain)
    assert (result.meeting.value("municipality"), [each.code for each in result.warning_codes]) == (expected, codes)


@pytest.mark.parametrize(
    ("note", "is_present"),
    [(" - ausente, 2.º Secretário", False), (", 2.º Secretário (ausente)", False), (" – Licenciado em Direito", True)],
)
def test_a_note_of_absence_outweighs_the_list_that_it_stands_in(note, is_present):
    attendance = read(ROLL.replace("(PSD)", f"(PSD){note}")).meeting.attendance
    assert [each.status == "present" for each in attendance] == [True, is_present, True]
