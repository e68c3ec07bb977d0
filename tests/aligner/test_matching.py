import unicodedata

import pytest

from hybrid_ie.members.llm.aligner import Claim, align


def place(text, quote, loose=False):
    placed = align(text, [[Claim("X", quote, loose=loose)]]).placed
    return (text[placed[0].match.start : placed[0].match.end], placed[0].match.score) if placed else (None, 0)


@pytest.mark.parametrize(
    ("text", "quote", "found"),
    [
        ("votou João Simões, que", "JOAO SIMOES", "João Simões"),
        ("votou João Simões, que", " João\n Simões ", "João Simões"),
        ("votou João Simões, que", "JoãoSimões", "João Simões"),
        ("o contrato-programa anual", "contrato programa", "contrato-programa"),
        ("a Câmara deli-\nberou hoje", "deliberou", "deli-\nberou"),
        ("a ata n.º 3 de", "ata nº3", "ata n.º 3"),
        ("o prémio “Vale Verde”, que", 'prémio "Vale Verde"', "prémio “Vale Verde”"),
        ("apoio a ********* (T3) no", "apoio a *** (t3)", "apoio a ********* (T3)"),
        ("a reuniã́o da ﬁrma", "reuniao da firma", "reuniã́o da ﬁrma"),
        (unicodedata.normalize("NFD", "de José Sá e"), "José Sá", unicodedata.normalize("NFD", "José Sá")),
        ("🗳️ 𝒜 por maioria", "por maioria", "por maioria"),
        ("eleitos do PPD/PSD", "PSD", "PSD"),
    ],
)
def test_a_quote_is_found_however_it_is_spelt(text, quote, found):
    assert place(text, quote)[0] == found


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("contra do PSD", "PS"),
        ("contra do PSD", "do PS"),
        ("foi indeferido", "deferido"),
        ("com 17 votos", "7 votos"),
        ("com 1 2 votos", "12 votos"),
        ("apoio de 10.000 euros", "apoio de 10"),
        ("a Vereadora Maria Sousa", "Mário Sousa"),
        ("a Vereadora Ana Maria Sousa", "Ana Sousa"),
        ("a Vereadora da CDU", "Vereador da CDU"),
        ("Rui Pinto e Eva Melo", "Rui … Melo"),
        ("por maioria", ""),
        ("por maioria, logo", ","),
    ],
)
def test_what_is_not_there_is_dropped(text, quote):
    alignment = align(text, [[Claim("X", quote)]])
    assert not alignment.placed
    assert [reason for _, reason in alignment.dropped] == ["not in the text"]


SUBJECT = "atribuição de um apoio anual de 1.500 euros ao Clube de Vale Fundo, sem encargos, para dois torneios em maio"
TEXT = f"A Câmara deliberou aprovar a {SUBJECT}, nos termos da lei."


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("anual ", ""),
        ("anual", "financeiro"),
        ("encargos", "encagros"),
        ("atribuição", "atribuiçao"),
        ("anual de 1.500 euros", "[...]"),
        ("Clube de", "Clube do"),
    ],
)
def test_a_reworded_subject_returns_to_its_place(old, new):
    assert place(TEXT, SUBJECT.replace(old, new), loose=True)[0] == SUBJECT


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1.500", "1.600"),
        ("1.500", "15.000"),
        ("Fundo", "Funda"),
        ("Vale", "Monte"),
        ("dois", "três"),
        ("maio", "março"),
        ("sem", "com"),
        ("sem ", ""),
        ("apoio", "não apoio"),
        ("ao Clube", "ao PS e ao Clube"),
    ],
)
def test_a_subject_with_other_facts_is_dropped(old, new, case):
    quote = SUBJECT.replace(old, new)
    assert place(TEXT, case(quote), loose=True)[0] is None
    assert place(TEXT.upper(), quote.upper(), loose=True)[0] is None


@pytest.mark.parametrize(
    ("written", "said"), [("deferimento", "indeferimento"), ("aprovação", "reprovação"), ("aumento", "redução")]
)
def test_an_opposite_is_no_slip(written, said):
    assert (
        place(f"a proposta de {written} da taxa de lixo", f"proposta de {said} da taxa de lixo", loose=True)[0] is None
    )


def test_the_score_falls_with_what_was_forgiven():
    quotes = SUBJECT, SUBJECT.upper(), SUBJECT.replace("anual ", "")
    exact, blind, fuzzy = (place(TEXT, quote, loose=True)[1] for quote in quotes)
    assert 1 == exact > blind > fuzzy > 0.5


def test_an_exact_match_comes_first():
    assert place("APROVADA a ata. Foi aprovada.", "aprovada") == ("aprovada", 1)


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("o voto contra do Vice-Presidente", "Presidente"),
        ("o voto contra da vice presidente da Junta", "Presidente da Junta"),
        ("com vinte e dois votos a favor", "dois votos a favor"),
    ],
)
def test_the_end_of_a_title_or_a_number_is_not_the_quote(text, quote):
    assert place(text, quote) == (None, 0)
