import json

import pytest

from hybrid_ie.cli import main
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Review
from hybrid_ie.readers import read_bytes

AGREED, DISPUTED = "aprovar por unanimidade", "aprovar. Votou contra Rui Lobo"


@pytest.fixture
def filled(archive, minute):
    how = {"a ata": AGREED, "o muro": AGREED, "a fonte": AGREED, "a ponte": DISPUTED, "a taxa": DISPUTED}
    result = minute(*(f"{subject}: {words}" for subject, words in how.items()))
    minutes, wall, _, bridge, rate = result.events
    minutes.kind, bridge.confidence = "minutes", 0.9
    for event in (minutes, wall, rate):
        event.confidence, event.review = 0.5, [Review.LOW_CONFIDENCE]
    archive.store("/home/ana/ata.pdf", result)
    return archive


def of_kind(archive, kind):
    return [check for check in archive.queue().checks if check.kind == kind]


def test_a_contested_vote_comes_before_one_that_is_only_in_doubt(filled):
    checks = of_kind(filled, "vote")
    assert [check.about for check in checks] == ["a taxa", "a ponte", "o muro", "a ata"]
    assert [reason.code for reason in checks[0].reasons] == ["contested_vote", "low_confidence"]


def test_a_checked_vote_leaves_and_an_undo_brings_it_back(filled):
    before = filled.queue()
    first = of_kind(filled, "vote")[0]
    filled.confirm(first.key, first.at)
    assert filled.queue().checks == [check for check in before.checks if check != first]
    filled.undo(first.key)
    assert filled.queue() == before


def test_it_is_read_in_pages_and_by_municipality(filled, minute):
    filled.store("b.pdf", minute(f"o cais: {DISPUTED}", municipality="Vila Alta"))
    whole = filled.queue()
    assert whole.total == len(whole.checks)
    assert [
        check for at in range(0, whole.total, 2) for check in filled.queue(offset=at, limit=2).checks
    ] == whole.checks
    assert {check.source for check in filled.queue(municipality="vila alta").checks} == {"b.pdf"}
    assert "/home" not in whole.public().model_dump_json()


def test_what_was_not_read_is_in_it(archive, minute):
    archive.store("vazia.pdf", next(read_bytes(b"", "vazia.pdf")))
    result = minute(f"o muro: {AGREED}")
    result.warnings = [say("page_corrupt", page=4), say("embedded_file")]
    archive.store("ata.pdf", result)
    reasons = {check.source: [reason.code for reason in check.reasons] for check in of_kind(archive, "document")}
    assert reasons == {"ata.pdf": ["page_corrupt"], "vazia.pdf": ["empty_file", "failed_document"]}


def test_the_command_words_each_reason(filled, tmp_path, capsys):
    command = ["archive", "queue", "--db", str(tmp_path / "votes.db")]
    assert main(command) == 0
    assert "The model is not sure of this reading." in capsys.readouterr().out
    assert main([*command, "--limit", "1", "--format", "jsonl"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["about"], json.loads(out)["file"]) == ("a taxa", "ata.pdf")
    assert "these are the first 1" in err
