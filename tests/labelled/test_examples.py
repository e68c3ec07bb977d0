import json

import pytest

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import example_line, fingerprint, read_examples

TOKENS = ["A", "Câmara", "deliberou,"]
TEXT = " ".join(TOKENS)
SPANS = [{"start": 0, "end": 8, "label": "VOTER-FAVOR"}, {"start": 9, "end": 19, "label": "VOTING"}]
MINUTE = (
    "Orçamento. Aprovado por maioria, com o voto contra dos eleitos do PS, sem Ivo Sá. Balancete. "
    "Eleição. Por escrutínio secreto, eleita com sete votos a favor e dois em branco."
)


def write(path, *lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def framed(**frame):
    return {"text": TEXT, "spans": SPANS, "frames": [{"anchor": SPANS[1]} | frame]}


def at(words):
    return {"text": words, "start": MINUTE.index(words), "end": MINUTE.index(words) + len(words)}


@pytest.fixture
def citilink(tmp_path):
    budget = {
        "voting_evidence": at("Aprovado"),
        "voters": {"in_favor": [at("")], "against": [at("os eleitos do PS")]},
        "non_voters": [at("Ivo Sá")],
        "global_tally": at("por maioria") | {"type": "majority"},
    }
    ballot = {
        "voting_evidence": at("eleita"),
        "voters": {"in_favor": [at("sete votos a favor")], "blank": [at("dois em branco")]},
        "vote_type": at("escrutínio secreto"),
        "global_tally": None,
    }
    subjects = [
        {"subject": at("Orçamento"), "voting": [budget, budget]},
        {"subject": at("Balancete"), "voting": []},
        {"subject": at("Eleição"), "sub_subjects": [{"voting": [ballot]}]},
    ]
    minute = {"minute_id": "Arneira_cm_001", "full_text": MINUTE, "agenda_items": [{"subjects": subjects}]}
    minute["metadata"] = {"participants": [at("Ivo Sá") | {"present": "replaced"}, at("PS") | {"type": "staff"}]}
    return write(tmp_path / "Arneira.json", {"municipalities": [{"municipality": "Arneira", "minutes": [minute]}]})


@pytest.mark.parametrize(
    "line",
    [
        {"text": TEXT, "spans": SPANS},
        {"tokens": TOKENS, "spans": SPANS[::-1] + SPANS},
        {"tokens": TOKENS, "labels": ["B-VOTER-FAVOR", "I-VOTER-FAVOR", "B-VOTING"]},
        {"tokens": TOKENS, "labels": ["B-VOTER-FAVOR", "E-VOTER-FAVOR", "S-VOTING"]},
        {"text": TEXT, "tokens": TOKENS, "labels": ["I-VOTER-FAVOR", "I-VOTER-FAVOR", "I-VOTING"]},
    ],
)
def test_every_form_gives_the_same_example(tmp_path, line):
    [example] = read_examples([write(tmp_path / "a.jsonl", {"id": "ata1_seg2", "municipality": "M", **line})])
    assert [(span.text, span.label) for span in example.spans] == [
        ("A Câmara", "VOTER-FAVOR"),
        ("deliberou,", "VOTING"),
    ]
    assert (example.text, example.domain, example.meeting) == (TEXT, "M", "ata1")
    assert example.annotated == {"VOTING", "VOTER-FAVOR", "VOTER-AGAINST", "VOTER-ABSTENTION", "VOTER-ABSENT"}


def test_a_line_may_state_its_meeting_labels_and_kinds(tmp_path):
    line = {"text": TEXT, "spans": [SPANS[1] | {"kind": "other"}], "meeting": "m", "annotated": ["VOTING", "SUBJECT"]}
    [example] = read_examples([write(tmp_path / "a.jsonl", line)], Task.load())
    assert (example.meeting, example.annotated, example.spans[0].kind) == ("m", {"VOTING", "SUBJECT"}, "other")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"text": TEXT}, 'neither "spans" nor "labels"'),
        ({"spans": []}, 'neither "text" nor "tokens"'),
        ({"tokens": TOKENS, "labels": ["O"]}, "1 labels for 3 tokens"),
        ({"tokens": ["A"], "labels": ["VOTING"]}, "'VOTING' is not a tag"),
        ({"tokens": ["A"], "labels": ["B-VOTE"]}, "no label 'VOTE'"),
        ({"text": "A", "spans": SPANS}, "outside the text"),
        ({"text": TEXT, "spans": [SPANS[0] | {"text": "A Junta"}]}, "does not quote the text"),
        ({"text": TEXT, "spans": [SPANS[1] | {"kind": "passed"}]}, "not a kind of VOTING"),
        ({"text": TEXT, "spans": SPANS, "annotated": ["VOTING"]}, "does not list that label"),
        ({"text": TEXT, "spans": [], "annotated": ["VOTE"]}, "no label 'VOTE'"),
        ({"text": TEXT, "spans": [{"start": 0}]}, "spans.0.end"),
        (framed(anchor=SPANS[0]), "not the label of an anchor"),
        (framed(links=[SPANS[0] | {"label": "VERB"}]), "not the label of a link"),
        (framed(links=[SPANS[0] | {"label": "SUBJECT"}]), "SUBJECT at 0-8, which is no span"),
        (framed(links=[SPANS[0] | {"end": 99}]), "outside the text"),
        (framed(links=[SPANS[0] | {"share": -1}]), "share"),
        (framed(classes={"result": "approved"}), "not a class"),
        (framed(classes={"outcome": "passed"}), "not a value of outcome"),
        ({"text": TEXT, "spans": [], "attendance": [{"anchor": SPANS[0]}]}, "may be PRESENT, ABSENT"),
        ({"id": "a", "text": TEXT, "spans": []}, "the id 'a' is already used"),
    ],
)
def test_errors_name_the_file_and_line(tmp_path, line, message):
    path = write(tmp_path / "a.jsonl", {"id": "a", "text": TEXT, "spans": SPANS}, line)
    with pytest.raises(HybridIEError, match=rf"a\.jsonl, line 2: .*{message}"):
        read_examples([path], Task.load())


def test_citilink(citilink):
    [example] = read_examples([citilink])
    assert [(span.label, span.text) for span in example.spans] == [
        ("SUBJECT", "Orçamento"),
        ("VOTING", "Aprovado"),
        ("COUNTING-MAJORITY", "por maioria"),
        ("VOTER-AGAINST", "dos eleitos do PS"),
        ("VOTER-ABSENT", "Ivo Sá"),
        ("SUBJECT", "Eleição"),
        ("VOTING-METHOD", "escrutínio secreto"),
        ("VOTING", "eleita"),
        ("COUNT-FAVOR", "sete votos a favor"),
        ("COUNT-BLANK", "dois em branco"),
    ]
    assert example.annotated == {name for name in Task.load().labels if not name.startswith(("COUNT-", "VOTING-"))}


def test_citilink_keeps_its_links_and_attendance(citilink):
    [example] = read_examples([citilink])
    assert [(frame.anchor.text, [link.text for link in frame.links]) for frame in example.frames] == [
        ("Aprovado", ["Orçamento", "por maioria", "dos eleitos do PS", "Ivo Sá"]),
        ("eleita", ["Eleição", "escrutínio secreto", "sete votos a favor", "dois em branco"]),
    ]
    assert [(frame.anchor.text, frame.anchor.label) for frame in example.attendance] == [("Ivo Sá", "ABSENT")]


def test_frames_are_read_and_written_back(tmp_path):
    links = [{"start": 9, "end": 18, "label": "ACTION"}, SPANS[0] | {"share": 2}]
    line = framed(links=links, classes={"outcome": "approved"})
    line["attendance"] = [{"anchor": {"start": 2, "end": 8, "label": "PRESENT"}}]
    others = [{"tokens": TOKENS, "spans": SPANS}, {"text": "Nada.", "spans": [], "frames": []}]
    examples = read_examples([write(tmp_path / "a.jsonl", line, *others)], Task.load())
    [frame] = examples[0].frames
    assert [(link.text, link.share) for link in frame.links] == [("A Câmara", 2), ("deliberou", None)]
    assert (frame.value("outcome"), examples[0].attendance[0].anchor.text) == ("approved", "Câmara")
    assert [example.frames for example in examples[1:]] == [None, []]
    (tmp_path / "b.jsonl").write_text("\n".join(map(example_line, examples)))
    assert read_examples([tmp_path / "b.jsonl"], Task.load()) == examples
    assert fingerprint(examples[:1]) != fingerprint([examples[0].model_copy(update={"frames": None})])


def test_a_folder_joins_an_item_to_its_minute_and_passes_over_other_files(tmp_path, citilink, caplog):
    write(tmp_path / "items.jsonl", {"id": "M09_Arneira_cm_001_seg3", "municipality": "M09", "text": TEXT, "spans": []})
    write(tmp_path / "split_info.json", {"train_files": []})
    assert [(example.meeting, example.domain) for example in read_examples([tmp_path])] == [
        ("Arneira_cm_001", "M09")
    ] * 2
    assert "split_info.json: passed over" in caplog.text


@pytest.mark.parametrize("name", ["missing.jsonl", ""])
def test_nothing_to_read_is_an_error(tmp_path, name):
    with pytest.raises(HybridIEError, match=tmp_path.name):
        read_examples([tmp_path / name])


def test_the_fingerprint_follows_content_not_order(tmp_path):
    one, other = read_examples(
        [write(tmp_path / "a.jsonl", {"text": TEXT, "spans": SPANS}, {"text": "B", "spans": []})]
    )
    assert fingerprint([one, other]) == fingerprint([other, one])
    assert fingerprint([one, other]) != fingerprint([one.model_copy(update={"spans": one.spans[:1]}), other])


def test_the_real_corpora(shared_data):
    examples = read_examples([shared_data / "votie", shared_data / "citilink"], Task.load())
    items, minutes = examples[:264], examples[264:]
    assert sum(span.label == "VOTING" for minute in minutes for span in minute.spans) == 168
    assert sum(len(minute.frames) for minute in minutes) == 168
    assert sum(len(minute.attendance) for minute in minutes) == 49
    assert sum(item.meeting in {minute.meeting for minute in minutes} for item in items) == 22
    assert len({example.domain for example in examples}) == 6
    assert {len(item.annotated) for item in items} == {8}
