"""Headers in text that has lost its page breaks."""

import pytest

from hybrid_ie.text.view import View

OPENING = "A Câmara deliberou aprovar a taxa de saneamento, com cinco votos a favor e"


@pytest.mark.parametrize(
    "header",
    [
        "CÂMARA MUNICIPAL DE VALE FRIO\nAta n.º 3/2024   41",
        "Mod. DA.01/2\nATA DA REUNIÃO DE 2024/01/05\nFl. 11",
        "JUNTA DE FREGUESIA DE VALE FRIO\n- 17 -",
        "CMVF/ATA 4/2024 – 17",
    ],
)
@pytest.mark.parametrize("opening", [OPENING, "Aprovado com"])
def test_a_header_in_a_sentence_goes(header, opening):
    assert View(f"{opening} 2\n{header}\nabstenções.").text == f"{opening} 2 abstenções."


def test_a_header_between_paragraphs_goes_but_the_first_stays():
    header = "CÂMARA MUNICIPAL DE VALE FRIO\nAta n.º 3 - Folha {}"
    text = View(f"{header.format(1)}\n{OPENING} um contra.\n{header.format(2)}\nSeguiu-se a feira.").text
    assert text == f"CÂMARA MUNICIPAL DE VALE FRIO\n{OPENING} um contra.\nSeguiu-se a feira."


@pytest.mark.parametrize(
    "source",
    [
        f"{OPENING} os votos contra de Ana Reis e\nRui Melo\nPágina 3\ne uma abstenção.",
        f"{OPENING} um contra, de Ana Reis e\nJunta de Freguesia de Vale Frio\nPágina 3\ne uma abstenção.",
        f"{OPENING} remeter à\nAssembleia Municipal\nPágina 3\npara os devidos efeitos.",
        f"{OPENING} com\n2\nPágina 3\nabstenções.",
        f"{OPENING} um contra.\nPágina 3\nAta n.º 5/2024\nFoi lida.",
    ],
)
def test_content_beside_a_page_number_stays(source):
    assert View(source).text.split() == source.replace("Página 3", "").split()
