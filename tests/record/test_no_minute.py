from pathlib import Path

import pytest

from hybrid_ie.cli import main

AGENDA = (Path(__file__).parents[1] / "archive/copies/draft-and-agenda/ordem_do_dia.txt").read_text("utf-8")
ERROR_PAGE = "Not Found\nThe requested URL was not found on this server.\n"
PASSAGE = "A Câmara deliberou, por unanimidade, aprovar o orçamento para 2025."
CERTIDAO = f"CERTIDÃO\n\nCertifico que da ata da reunião de 20 de março de 2025 consta o seguinte:\n\n{PASSAGE}\n"
SOLEMN = (
    "ATA DA SESSÃO SOLENE DE 7 DE MARÇO DE 2024\n\nO Presidente abriu a sessão, em homenagem aos bombeiros.\n\n"
    "Nada mais havendo a tratar, o Presidente encerrou a sessão, da qual se lavrou a presente ata.\n"
)
VOTED = "Em votação, foi aprovado por unanimidade.\n"


def requests(first, last):
    wish = "propondo que seja aprovado voto de louvor à escola do bairro"
    return "".join(f"Requerimento nº {number}/24, do Vereador Jair Lins, {wish}.\n" for number in range(first, last))


@pytest.mark.parametrize(
    "text",
    [AGENDA, ERROR_PAGE, requests(1, 25), requests(1, 50) + VOTED + requests(50, 60)],
    ids=["agenda", "error page", "list", "long list with a stray result"],
)
def test_it_says_so_and_adds_nothing(extractor, text):
    result = extractor.extract(text, domain="Serra do Ipê")
    assert (result.status, result.is_minute, result.events, result.meetings) == ("ok", False, [], [])
    assert result.warnings[-1].startswith("not a minute")


@pytest.mark.parametrize(
    ("text", "votes"), [(PASSAGE, 1), (CERTIDAO, 1), (SOLEMN, 0)], ids=["lone", "certidão", "solemn"]
)
def test_a_lone_vote_and_a_minute_with_none_are_minutes(extractor, text, votes):
    result = extractor.extract(text)
    assert (result.is_minute, len(result.events), result.warnings) == (True, votes, [])


def test_a_list_that_ends_in_a_vote_keeps_it_flagged(extractor):
    result = extractor.extract(requests(1, 25) + VOTED)
    assert (result.is_minute, "may be a list" in result.warnings[-1]) == (True, True)
    assert "possibly_no_vote" in result.events[-1].review


def test_the_command_succeeds_and_counts_no_meeting(tmp_path, capsys):
    (agenda := tmp_path / "ordem.txt").write_text(AGENDA, "utf-8")
    assert main(["extract", str(agenda), "--db", str(tmp_path / "votes.db"), "--format", "table"]) == 0
    out, err = capsys.readouterr()
    assert out.endswith("ordem.txt: not a minute\n")
    assert "meetings 0, votes 0" in err
