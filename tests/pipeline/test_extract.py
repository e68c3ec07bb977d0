"""The bundled model, through the library and the command line."""

import json
import subprocess
import sys

import pytest

from hybrid_ie import Extractor
from hybrid_ie.cli import main
from hybrid_ie.core.document import Document
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.model import BUNDLED
from hybrid_ie.readers import read_documents
from hybrid_ie.scoring import score
from hybrid_ie.text.view import tidy

REFUSAL = "A Câmara deliberou, por maioria, com o voto contra da Vereadora Rosa Dias, indeferir o pedido de licença."


def votes(result):
    return [
        (tidy(e.subject.text), e.outcome, e.counting, e.counts, [(tidy(v.text), v.stance) for v in e.voters])
        for e in result.events
    ]


@pytest.mark.parametrize(("lead", "subjects"), [("Mais deliberou", 1), ("A Câmara deliberou", 2)])
def test_a_follow_on_is_an_event_and_adds_no_subject_span(extractor, lead, subjects):
    result = extractor.extract(
        "Feira anual\nA Câmara deliberou, por unanimidade, aprovar o regulamento da feira anual. "
        f"{lead}, por unanimidade, aprovar a abertura do concurso para a vedação do recinto."
    )
    assert len(result.events) == 2
    assert sum(span.label == "SUBJECT" for span in result.spans) == subjects


def test_a_refusal(extractor):
    result = extractor.extract(REFUSAL)
    assert votes(result) == [("pedido de licença", "rejected", "majority", {}, [("Rosa Dias", "against")])]
    assert (result.events[0].action.text, result.events[0].body.text) == ("indeferir", "A Câmara")


def test_every_format_gives_the_same_votes(extractor, examples):
    text, docx, pdf = extractor.extract_all(read_documents(examples / f"ata.{end}" for end in ("txt", "docx", "pdf")))
    assert votes(text) == votes(docx) == votes(pdf)
    assert {event.outcome for event in pdf.events} >= {"approved", "rejected"}
    assert pdf.events[0].page < pdf.events[-1].page


@pytest.mark.parametrize("text", ["", " \n", "-" * 5000, "🗳", "voto " * 3000, "aprovado\0\ufeff</s>"])
def test_offsets_hold_for_odd_text(extractor, text):
    result = extractor.extract(text)
    assert (result.status, result.text) == ("ok", text)
    assert all(text[span.start : span.end] == span.text for span in result.spans)


def test_a_result_does_not_depend_on_its_neighbours(extractor, examples):
    documents = [Document(id="a", text=REFUSAL), *read_documents([examples / "ata.txt"])]
    assert list(extractor.extract_all(documents)) == [extractor.extract(document) for document in documents]


def test_without_the_selector_a_long_item_is_read_to_its_end():
    text = "O Senhor Presidente falou das obras na escola e do estado dos caminhos. " * 60 + REFUSAL
    assert [event.outcome for event in Extractor.load(selector=False).extract(text).events] == ["rejected"]


def test_the_table_shows_action_beside_stance_and_keeps_text_as_text(tmp_path, capfd):
    (tmp_path / "ata.txt").write_text(REFUSAL.replace("licença", "[bold]licença\x1b"), encoding="utf-8")
    assert main(["extract", str(tmp_path)]) == 0
    table = capfd.readouterr().out
    assert all(words in table for words in ("1 vote", "rejected", "“indeferir”", "Against: Rosa Dias", "[bold]"))
    assert "\x1b" not in table


def test_a_bad_file_fails_alone(tmp_path, examples, capfd):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 nothing")
    assert main(["extract", str(tmp_path / "broken.pdf"), str(examples / "ata.txt"), "--format", "jsonl"]) == 1
    out, err = capfd.readouterr()
    assert [json.loads(line)["status"] for line in out.splitlines()] == ["failed", "ok"]
    assert "broken.pdf" in err


def test_results_can_be_scored(tmp_path, examples, capfd):
    results = str(tmp_path / "results.jsonl")
    assert main(["extract", str(examples / "ata.txt"), "--output", results]) == 0
    assert main(["eval", "score", results, results, "--format", "json"]) == 0
    assert json.loads(capfd.readouterr().out)["exact"]["macro_f1"] == 1


def test_standard_input_with_no_votes_exits_well():
    done = subprocess.run([sys.executable, "-m", "hybrid_ie", "extract", "-"], input=b"Bom dia.", capture_output=True)
    assert done.returncode == 0
    assert b"not a minute" in done.stdout


def test_the_output_never_replaces_an_input(tmp_path):
    minute = tmp_path / "ata.txt"
    minute.write_text(REFUSAL, encoding="utf-8")
    assert main(["extract", str(minute), "--output", str(minute)]) == 2
    assert minute.read_text(encoding="utf-8") == REFUSAL


@pytest.mark.parametrize(("name", "is_told"), [("votes.xls", True), ("votes.txt", False), ("votes.csv", False)])
def test_an_ending_that_names_no_format_is_pointed_out(tmp_path, capfd, name, is_told):
    (minute := tmp_path / "ata.txt").write_text(REFUSAL, encoding="utf-8")
    assert main(["extract", str(minute), "--output", str(tmp_path / name)]) == 0
    assert ("so the format is table" in capfd.readouterr().err) == is_told


def test_the_bundled_model_is_small():
    assert sum(path.stat().st_size for path in BUNDLED.rglob("*")) < 60_000_000


def test_spans_of_real_items(extractor, shared_data):
    gold = read_examples([shared_data / "votie/segments.jsonl"])
    assert score(gold, {result.id: result.spans for result in extractor.extract_all(gold)}).exact.macro_f1 >= 0.8


def test_votes_of_whole_real_minutes(extractor, shared_data):
    gold = read_examples([shared_data / "citilink"])
    results = list(extractor.extract_all(gold))
    assert all(result.text[span.start : span.end] == span.text for result in results for span in result.spans)
    assert score(gold, {result.id: result.spans for result in results}).relaxed.labels["VOTING"].f1 >= 0.95
