import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.task import Task
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.text.view import View, tidy

FRAGMENTS = [*"aAçÇ1.-_*,:\n\r\f\t \0\u0303\u00ad\ufeff🗳ﬁ", "-----", "Página 2 de 9", "aprovado", "Ponto 2", "3. "]
untidy_text = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=60).map("".join)


@pytest.mark.parametrize(
    ("source", "clean"),
    [
        ("deli-\nberou por unani-\r\nmidade", "deliberou por unanimidade"),
        ("O Vice-\nPresidente absteve-\nse e declarou-\n-se", "O Vice-Presidente absteve-se e declarou-se"),
        ("o vice-\npresidente, do CDS-\nPP, DELI-\nBEROU", "o vice-presidente, do CDS-PP, DELIBEROU"),
        ("Aprovado.-------\n---- Ponto dois", "Aprovado.\nPonto dois"),
        ("Aprovado.--\nPonto dois", "Aprovado.\nPonto dois"),
        ("com o voto ------\ncontra", "com o voto contra"),
        ("TÍTULO -.-.-.-.-.-.\nTexto", "TÍTULO\nTexto"),
        ("o voto contra do Sr.\nAbel Pires", "o voto contra do Sr. Abel Pires"),
        ("voto da\n\nAta n.º 3     Página 4 de 9\n\fVereadora", "voto da Vereadora"),
        (unicodedata.normalize("NFD", "abstenção do João"), "abstenção do João"),
        ("\ufeffrati\u00adﬁcar\u00a0a ata -- anexa...", "ratificar a ata -- anexa..."),
        ("Votos a favor:\nAbel Pires\nRosa Dias", "Votos a favor:\nAbel Pires\nRosa Dias"),
    ],
)
def test_cleaning(source, clean):
    assert View(source).text == clean


def test_a_wrapped_name_is_joined_and_a_short_line_is_not():
    source = (
        "2. CEDÊNCIA DO PAVILHÃO\n"
        "A Câmara deliberou aprovar a cedência, com o voto contra do Vereador Abel\n"
        "Pires e a abstenção da Vereadora Rosa Dias, nos termos da informação dos\nserviços."
    )
    assert View(source).text.split("\n")[0] == "2. CEDÊNCIA DO PAVILHÃO"
    assert View(source).text.count("\n") == 1


def test_running_headers_go_but_a_formula_that_ends_each_page_stays():
    pages = [
        f"Município de Vale Frio\nAta 7 | {n}\n{topic}.\nAprovado por unanimidade.\n{n}"
        for n, topic in enumerate(["Feira", "Água", "Luz"], 1)
    ]
    text = View("\f".join(pages)).text
    assert text.split("\n") == [
        line for topic in ["Feira.", "Água.", "Luz."] for line in (topic, "Aprovado por unanimidade.")
    ]


@pytest.mark.parametrize(
    "page",
    [
        "Ponto {n}\n{topic}.",
        "{n}. Licença de obras\n{topic}.",
        "{topic}.\nDeliberação:\nAprovado.",
        "{topic}. A Câmara deliberou, por unanimidade,\nindeferir o pedido.",
        "{topic}. A Câmara deliberou, por unanimidade,\nnão conceder o apoio.",
        "{topic}. Votaram contra:\nRui Melo\nAna Reis",
        "{topic}. Aprovado com o voto contra do Sr.\nRui Melo.",
        "{topic}\nVotos contra\n{n}",
    ],
)
def test_content_that_recurs_at_the_edge_of_each_page_stays(page):
    pages = [page.format(n=n, topic=topic) for n, topic in enumerate(["Feira", "Água", "Luz"], 1)]
    source = "\f".join(f"Município de Vale Frio\n{page}\nPágina {n} de 3" for n, page in enumerate(pages, 1))
    assert View(source).text.split() == " ".join(pages).split()


@pytest.mark.parametrize("footer", ["Processado por computador", "Assinado por: Ana Reis"])
def test_a_footer_that_breaks_into_a_vote_goes(footer):
    source = f"A Câmara deliberou não\n{footer}\fconceder o apoio.\n{footer}"
    assert View(source).text == "A Câmara deliberou não conceder o apoio."


@pytest.mark.parametrize(
    "source",
    [
        "Resultado:\n5/2\nSeguiu-se o ponto dois.",
        "Foi presente a\nplanta do loteamento da Rua Nova - fls. 23\nSeguiu-se o ponto dois.",
        "O Presidente recordou o que se passara quando, em sessão pública, a\nAssembleia Municipal\naprovou a taxa.",
    ],
)
def test_a_line_that_only_looks_like_furniture_stays(source):
    assert View(source).text.split() == source.split()


@settings(max_examples=300, derandomize=True, deadline=None)
@given(untidy_text)
def test_every_character_of_the_view_maps_back(source):
    view = View(source)
    for at, character in enumerate(view.text):
        quote = view.quote(at, at + 1)
        assert quote.text == source[quote.start : quote.end] != ""
        start, end = view.locate(quote)
        assert start <= at < end
        if character.isalnum():
            assert character in quote.text + unicodedata.normalize("NFKC", quote.text)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(untidy_text)
def test_passages_lose_no_text(source):
    assert "".join(passage.text for passage in cut_passages(Document(id="", text=source))) == View(source).text


def test_a_selected_passage_holds_heading_and_vote_and_maps_across_the_omission():
    debate = "O Vereador falou do estado da estrada, que tem buracos. " * 200
    text = f"4. Venda do lote nove.\n{debate}\nAprovada por unani-\nmidade."
    (passage,) = select(cut_passages(Document(id="", text=text)), Task.load().selection)
    assert passage.text.startswith("4. Venda do lote nove.")
    assert len(passage.text) < 1000
    start = passage.text.index("unanimidade")
    quote = passage.quote(start, start + len("unanimidade"))
    assert quote.text == "unani-\nmidade"
    assert passage.locate(quote) == (start, start + len("unanimidade"))
    assert passage.locate(Quote(start=2500, end=2510, text=text[2500:2510])) is None


def test_a_blank_line_after_every_line_parts_no_name():
    lines = [
        "A Câmara deliberou, por maioria, aprovar a cedência do pavilhão, com os votos contra dos",
        "Vereadores Rosa Maria Dias e Gil Paz de Almeida e com a abstenção do Vereador Abel Jorge",
        "Pires.",
    ]
    assert View("\n\n".join(lines)).text == " ".join(lines)


def test_the_middle_of_a_formula_that_opens_some_pages_stays():
    formula = "buscar esclarecimentos junto da Secretaria Regional sobre o aumento do efetivo"
    pages = ["Feira.", f"{formula}\nda guarda.", "Água.", f"{formula}\nda escola.", "Luz."]
    assert View("\f".join(pages)).text.count(formula) == 2


def test_text_that_was_wrapped_twice_parts_no_name():
    full = "estiveram presentes na reunião, como consta da lista anexa, os Senhores Vereadores Rosa"
    lines = [full, "Dias e também"] * 6 + [full, "Dias e Abel", "Pires."]
    assert View("\n".join(lines)).text == " ".join(lines)


def test_a_header_that_ends_in_two_numbers_goes_from_every_page():
    words = [f"{first}{second}la." for first in "BCDF" for second in "aeiou"]
    pages = [f"Ata 7 | {number}\n{word}" for number, word in enumerate(words, 95)]
    assert View("\f".join(pages)).text.split() == words


def test_a_short_last_page_above_a_long_footer_stays():
    footer = "Rua Direita, 12\nTelefone 268 000 111\nwww.arneira.invalid"
    assert View(f"Faltou o Senhor\n{footer}\fRui Vaz\n{footer}").text.split() == ["Faltou", "o", "Senhor", "Rui", "Vaz"]


@pytest.mark.parametrize("unit", ["7", "A", "x", "(", "QmFzZTY0+/"])
def test_a_long_unbroken_run_is_shortened_and_quoted_whole(unit):
    subject = f"o anexo {unit * 20_000} da proposta"
    view = cut_passages(Document(id="a", text=f"Foi aprovado {subject}."))[0].view
    assert len(view.text) < 100
    assert view.quote(len("Foi aprovado "), len(view.text) - 1).text == tidy(subject) == subject
