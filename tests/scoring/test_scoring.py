import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seqeval.metrics import f1_score, precision_score, recall_score

from hybrid_ie.cli import main
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.labelled.lines import LabelledLine
from hybrid_ie.scoring import Counts, count_matches, score, summarise

TAGS = st.sampled_from(["O", "O", *(f"{prefix}-{label}" for prefix in "BIES" for label in ("X", "Y-Z"))])
RANGES = st.sets(st.tuples(st.integers(0, 12), st.integers(1, 6)).map(lambda pair: (pair[0], sum(pair))), max_size=4)
GOLD = {"id": "a", "tokens": ["Foi", "aprovada,", "a", "ata."], "labels": ["O", "B-VOTING", "O", "B-SUBJECT"]}
VOTING = {"start": 4, "end": 12, "label": "VOTING"}


def tagged(name, tags):
    line = LabelledLine(id=name, tokens=["a"] * len(tags), labels=tags)
    text = line.document(name).text
    tokens = line.token_edges(text)
    return Example(
        id=name, text=text, tokens=tokens, spans=line.spans_in(text, tokens), meeting="", annotated={"X", "Y-Z"}
    )


def spans(ranges, label="X"):
    return [Span(start=start, end=end, text="", label=label) for start, end in ranges]


def untokenised(name, found):
    return Example(id=name, text="", spans=found, meeting="", annotated={"X", "Y"})


@pytest.fixture
def run(tmp_path, capsys):
    def run(*predictions, form="json"):
        (gold := tmp_path / "gold.jsonl").write_text(json.dumps(GOLD))
        (predicted := tmp_path / "predicted.jsonl").write_text("\n".join(map(json.dumps, predictions)))
        return main(["eval", "score", str(gold), str(predicted), "--format", form]), *capsys.readouterr()

    return run


@settings(deadline=None)
@given(st.lists(st.lists(st.tuples(TAGS, TAGS), min_size=1, max_size=12), min_size=1, max_size=4))
def test_exact_scores_agree_with_seqeval(documents):
    true, guessed = ([[pair[side] for pair in document] for document in documents] for side in (0, 1))
    gold = [tagged(str(at), tags) for at, tags in enumerate(true)]
    exact = score(gold, {str(at): tagged("", tags).spans for at, tags in enumerate(guessed)}).exact
    expected = [measure(true, guessed, zero_division=0) for measure in (precision_score, recall_score, f1_score)]
    assert [exact.micro_precision, exact.micro_recall, exact.micro_f1] == pytest.approx(expected)
    if exact.labels and all(row.gold for row in exact.labels.values()):
        assert exact.macro_f1 == pytest.approx(f1_score(true, guessed, average="macro", zero_division=0))


@settings(deadline=None)
@given(RANGES, RANGES)
def test_relaxed_matches_agree_with_trying_every_pairing(gold, predicted):
    fewer, more = sorted((spans(gold), spans(predicted)), key=len)
    best = max(sum(map(Span.overlaps, fewer, order)) for order in permutations(more))
    counts = count_matches([untokenised("a", spans(gold))], {"a": spans(predicted)})["a"]
    assert sum(label.relaxed for label in counts.values()) == best


def test_a_label_with_no_gold_counts_in_micro_only_and_one_not_annotated_in_neither():
    predicted = spans([(0, 2)]) + spans([(3, 4)], "Y") + spans([(5, 6)], "Z")
    exact = score([untokenised("a", spans([(0, 2)]))], {"a": predicted}).exact
    assert (exact.macro_f1, exact.micro_precision, list(exact.labels)) == (1, 0.5, ["X", "Y"])


def test_documents_can_be_resampled():
    counts = count_matches([untokenised(name, spans([(0, 2)])) for name in "ab"], {"a": spans([(0, 2)]), "b": []})
    assert counts["b"] == {"X": Counts(gold=1, predicted=0, exact=0, relaxed=0)}
    assert summarise([counts["a"], counts["a"], counts["a"], counts["b"]]).exact.micro_recall == 0.75


@pytest.mark.parametrize(
    "prediction",
    [
        {"labels": ["O", "S-VOTING", "O", "O"]},
        {"spans": [VOTING]},
        {"text": "Foi aprovada, a ata.", "status": "ok", "events": [], "spans": [VOTING | {"text": "aprovada"}]},
    ],
)
def test_every_form_is_scored_on_the_tokens_it_touches(run, prediction):
    status, out, _ = run({"id": "a", **prediction})
    report = json.loads(out)
    assert (status, report["exact"]["macro_f1"], report["relaxed"]["micro_f1"]) == (0, 0.5, pytest.approx(2 / 3))


@pytest.mark.parametrize(
    ("predictions", "status", "message"),
    [
        ([{"id": "b", "spans": []}], 2, "1 of 1 gold documents have no prediction, such as 'a'"),
        ([{"id": "a", "spans": []}] * 2, 2, "line 2: the id 'a' is already used"),
        ([{"id": "a", "text": "Outro texto.", "spans": []}], 2, "is not the gold's"),
        ([{"id": "a", "labels": ["O"]}], 2, "1 labels for 4 tokens"),
        ([{"id": "a", "spans": []}, {"id": "b", "spans": []}], 0, "the gold lacks their ids"),
        ([{"id": "a", "text": "", "status": "failed", "spans": []}], 0, "failed or degraded"),
        ([{"id": "a", "spans": [VOTING | {"label": "COUNT-FAVOR"}]}], 0, "1 COUNT-FAVOR"),
    ],
)
def test_nothing_is_left_out_in_silence(run, predictions, status, message):
    exit_status, _, err = run(*predictions)
    assert exit_status == status
    assert message in err


def test_the_table(run):
    _, out, _ = run({"id": "a", "spans": [VOTING]}, form="table")
    assert out.splitlines()[-1].split() == ["micro", *["100.0", "50.0", "66.7"] * 2]


@pytest.mark.parametrize(("system", "macro", "micro"), [("deberta_crf", 96.9, 95.0), ("crf", 78.9, 88.4)])
def test_published_predictions(shared_data, capsys, system, macro, micro):
    votie = shared_data / "votie"
    main(["eval", "score", str(votie / "segments.jsonl"), str(votie / f"published/{system}.jsonl"), "--format", "json"])
    exact = json.loads(capsys.readouterr().out)["exact"]
    assert (round(100 * exact["macro_f1"], 1), round(100 * exact["micro_f1"], 1)) == (macro, micro)
