import textwrap

import pytest

from hybrid_ie.text.view import View

PROSE = (
    "Aos vinte dias do mês de março reuniu a Câmara Municipal de Vale de Arneira, estando presentes os Senhores "
    "Vereadores Inês Carriço Mourato, Rui Alberto Falcato Noronha e Marta Sequeira Brandão, que deliberou, com 3 "
    "votos a favor e 2 votos contra, aprovar a proposta de revisão do tarifário de água e saneamento para 2025, "
)
LINES = textwrap.wrap(PROSE * 4 + "e nada mais.", 64)


@pytest.mark.parametrize(
    ("source", "clean"),
    [
        ("deliberou nã0 aprovar, näo ceder e NÃ0 pagar", "deliberou não aprovar, não ceder e NÃO pagar"),
        ("deliberou in deferir e in-\n45 deferir", "deliberou indeferir e indeferir"),
        ("foi re provado; lndeferido; Rejeitad0", "foi reprovado; indeferido; Rejeitado"),
        ("D E L I B E R O U, por U N A N I M I D A D E, N Ã O ceder", "DELIBEROU, por UNANIMIDADE, NÃO ceder"),
        ("deliberou N Ã O A P R O V A R a D E S P E S A", "deliberou NÃO APROVAR a DESPESA"),
        ("C ˆAMARA: posta `a vota¸c˜ao, n˜ao passou", "CÂMARA: posta à votação, não passou"),
    ],
)
def test_a_slip_is_mended(source, clean):
    assert View(source).text == clean


@pytest.mark.parametrize(
    "source",
    [
        "sem intenção de ferir, e ficou a provar que aprova do mesmo modo",
        "os lotes A B C D E e a caixa d´água",
        "o estilo neo clássico, o contrato e a contra-ordenação",
        "na o prazo, o maior ia sair",
    ],
)
def test_sound_words_stay(source):
    assert View(source).text == source


def test_a_mended_word_quotes_what_was_written():
    view = View("Deliberou in deferir e nã0 ceder.")
    assert [view.quote(*place).text for place in ((10, 19), (22, 25))] == ["in deferir", "nã0"]


@pytest.mark.parametrize(
    "numbered",
    [
        lambda at, line: f"{at} {line}",
        lambda at, line: f"{at + 998:>5}\t{line}",
        lambda at, line: f"{at}. {line}",
        lambda at, line: f"{line} {at}",
        lambda at, line: f"{at}\n{line}",
        lambda at, line: f"{at} {line}\n",
        lambda at, line: line if at % 5 else f"{at} {line}",
        lambda at, line: f"{(at - 1) % 18 + 1} {line}",
    ],
    ids=["left", "padded", "dotted", "right", "between", "double-spaced", "every fifth", "afresh on each page"],
)
def test_line_numbers_go(numbered):
    source = "\n".join(numbered(at, line) for at, line in enumerate(LINES, 1))
    assert View(source).text == " ".join(LINES)


@pytest.mark.parametrize(
    "source",
    [
        "Resultado:\n1 voto contra\n2 abstenções\n3 votos a favor",
        "\n".join(f"{at} Apoio ao clube {name}" for at, name in enumerate("ABCDEFGH", 1)),
        "\n".join(f"{at}. aprovar o apoio ao clube {name};" for at, name in enumerate("ABCDEFGH", 1)),
        "\n".join(
            f"{at}. Apoio ao clube de futebol da vila" + "\npara obras na sede" * (at % 2) for at in range(1, 12)
        ),
        "\n".join(f"{at} - Apoio ao clube de futebol da vila" for at in range(1, 40)),
        "\n".join(f"lote {at}" for at in range(1, 40)),
        "\n".join(f"Ponto {at}\nAprovado." for at in range(1, 40)),
        "\n".join(f"{at}. Apoio ao clube\nAprovado." for at in range(1, 40)),
        "\n".join(f"{at} Apoio ao clube\nAprovado." for at in range(1, 40)),
    ],
)
def test_other_numbers_stay(source):
    assert View(source).text.split() == source.split()


@pytest.mark.parametrize(
    "stamp",
    [
        "Assinado por: GRAÇA TENREIRO LOBATO\nNum. de Identificação: 0123\nData: 21/04/2025 10:15:22",
        "Assinado de forma\ndigital por GRAÇA\nTENREIRO LOBATO\nDados: 2025.04.21\n10:15:22 +01'00'",
        "Documento assinado digitalmente\nGRAÇA LOBATO\nData: 21/04/2025 10:15:22-0300\nVerifique em https://a.invalid",
        "Digitally signed by Graça Lobato\nDate: 2025.04.21 10:15:22 Z",
    ],
)
def test_a_signature_stamp_goes(stamp):
    minute = "ATA N.º 6/2025\nData: 20/03/2025\nO contrato foi\nassinado digitalmente pelo Presidente."
    assert View(f"{stamp}\n{minute}").text == View(minute).text
    assert View(minute).text.split() == minute.split()


@pytest.mark.parametrize(
    "form",
    [
        "Resultado: ☒ Rejeitado ☐ Aprovado",
        "Resultado: Aprovado ☐ Rejeitado ☒",
        "Resultado:\n( ) Aprovado por unanimidade\n( X ) Rejeitado",
    ],
)
def test_an_unticked_option_goes(form):
    text = View(form).text
    assert "Aprovado" not in text
    assert text.startswith("Resultado:") and "Rejeitado" in text
