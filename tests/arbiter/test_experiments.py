import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Choice, Frame
from hybrid_ie.core.settings_files import read_settings
from hybrid_ie.labelled import read_examples, read_gold
from hybrid_ie.members import llm
from hybrid_ie.members.protocol import Reading
from hybrid_ie.scoring import score
from hybrid_ie.scoring.record import judge_minute, report_record
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.training.config import TrainingConfig
from hybrid_ie.training.folder import train_model
from hybrid_ie_eval import arbiters, models, systems
from hybrid_ie_eval.answers import Answers
from hybrid_ie_eval.config import Experiment
from hybrid_ie_eval.councils import domains_of
from hybrid_ie_eval.pipeline import Pipeline
from hybrid_ie_eval.replay import Answer, Replay
from hybrid_ie_eval.run import run_experiment
from hybrid_ie_eval.splits import make_folds

CRF = {"kind": "crf", "invented": 0, "iterations": 8}
LLM = {"kind": "llm", "answers": "answers.jsonl"}
ONE = {"kind": "municipality", "only": ["Côja"]}


@pytest.fixture
def config(tmp_path):
    def write(**settings):
        path = tmp_path / "tiny.yaml"
        path.write_text(yaml.safe_dump({"data": ["gold.jsonl"], "members": [CRF, LLM]} | settings))
        return path

    return write


@pytest.fixture
def no_training(monkeypatch):
    return lambda: monkeypatch.setattr(models, "train_model", lambda *_, **__: pytest.fail("it trained again"))


def test_a_tiny_experiment_runs_end_to_end_and_resumes(cli, config, data, councils, tmp_path, no_training):
    encoder = {"base": "bundled", "invented": 0, "epochs": 1}
    run = ("eval", "run", config(members=[encoder, CRF, LLM], split=ONE), "--data", data, "--out", tmp_path / "out")
    status, output, _ = cli(*run)
    written = {ending: (tmp_path / f"out/report.{ending}").read_text("utf-8") for ending in ("json", "md", "html")}
    figures = json.loads(written["json"])
    assert status == 0 and "| default |" in output
    names = ["majority", "weighted", "best", "voting", "stacker", "default", "cascade"]
    assert list(figures["systems"]) == ["encoder", "crf", "llm", *names]
    default, curve = figures["systems"]["default"], figures["cascades"]["cascade"]
    assert default["headline"]["value"] == pytest.approx(default["municipalities"]["Côja"]["exact"]["macro_f1"])
    assert default["headline"]["value"] > max(0.7, figures["systems"]["crf"]["headline"]["value"])
    assert (curve[0]["sent"], curve[-1]["sent"], curve[-1]["headline"]) == (0, 1, default["headline"]["value"])
    assert written["html"].count("<svg") == 2 and "<mark" in written["html"]
    subjects = [
        span.text for item in councils for span in item.spans if span.label == "SUBJECT" and len(span.text) > 20
    ]
    assert not any(subject in written["json"] + written["md"] for subject in subjects)
    no_training()
    assert cli(*run)[0] == 0
    assert (tmp_path / "out/report.json").read_text("utf-8") == written["json"]


@pytest.mark.parametrize(
    "settings",
    [
        {"split": ONE},
        {"split": ONE, "arbiter_folds": 2},
        {"split": {"kind": "meeting", "folds": 3}, "arbiter_folds": 2},
    ],
)
def test_nothing_held_out_reaches_what_is_learnt(config, data, task, tmp_path, monkeypatch, settings):
    """The held-out gold is shuffled: no prediction may change, and no held-out meeting may be handed to a learner."""
    experiment, taught = read_settings(config(**settings), Experiment), set()

    def spy(module, name, *places):
        real = getattr(module, name)

        def watched(*arguments, **options):
            handed = [arguments[place] for place in places] + [options.get("dev", ())]
            taught.update(example.meeting for examples in handed for example in examples)
            return real(*arguments, **options)

        monkeypatch.setattr(module, name, watched)

    spy(models, "train_model", 0)
    spy(arbiters, "fit_arbiter", 0)
    spy(arbiters.rules, "best_threshold", 1)
    spy(arbiters.rules.Weights, "measure", 0)
    spy(arbiters.Wording, "of", 0)
    fold, outputs = make_folds(experiment, task, data)[0], [systems.Outputs(), systems.Outputs()]
    answers = Answers(models.Models(experiment, task, tmp_path / "cache"), data)
    systems.run_fold(fold, answers, outputs[0])
    for example in fold.test:
        example.spans = [span.model_copy(update={"label": "VOTER-ABSENT"}) for span in example.spans]
    systems.run_fold(fold, answers, outputs[1])
    assert outputs[0].spans == outputs[1].spans
    assert taught == {example.meeting for example in fold.known}
    assert taught.isdisjoint(example.meeting for example in fold.test)
    if experiment.split.kind == "municipality":
        assert not any(meeting.startswith("Côja") for meeting in taught)


def test_words_agree_with_whole_tokens(config, tmp_path, write_lines):
    def write(name, end):
        spans = [{"start": 13, "end": end, "label": "COUNTING-UNANIMITY"}]
        lines = [
            {"id": f"m{at}", "tokens": ["Aprovada", "por", "unanimidade,", f"{at}"], "spans": spans} for at in range(4)
        ]
        return {"kind": "file", "name": name, "path": write_lines(tmp_path / f"{name}.jsonl", lines).name}

    write("gold", 25)
    path = config(members=[write("words", 24), write("tokens", 25)], split={"kind": "meeting", "folds": 2})
    figures = run_experiment(path, tmp_path / "out")
    assert [figures.systems[rule].headline.value for rule in ("majority", "weighted", "best")] == [1, 1, 1]


def test_demonstrations_come_from_the_folds_training_data(config, data, task, tmp_path, monkeypatch):
    live = {"kind": "llm", "demonstrations": "training"}
    experiment, pools, real = read_settings(config(members=[CRF, live], split=ONE), Experiment), [], llm.LLMMember

    def replaying(_, task, name, pool):
        pools.append(pool)
        return real(llm.LLMSettings(answers=data / "answers.jsonl"), task, name=name)

    monkeypatch.setattr(llm, "LLMMember", replaying)
    (fold,) = make_folds(experiment, task, data)
    systems.run_fold(fold, Answers(models.Models(experiment, task, tmp_path / "cache"), data), systems.Outputs())
    assert pools == [fold.train, fold.train]


def test_the_harness_scores_what_the_product_gives(config, data, tmp_path):
    figures = run_experiment(config(members=[{"kind": "model"}, LLM], split=ONE), tmp_path / "out", data=data)
    held = [example for example in read_examples([data / "gold.jsonl"]) if example.domain == "Côja"]
    for name, cascade in (("voting", False), ("cascade", True)):
        extractor = Extractor.load(llm=llm.LLMSettings(answers=data / "answers.jsonl"), cascade=cascade)
        found = {example.id: extractor.extract(example).spans for example in held}
        assert figures.systems[name].pooled == score(held, found)


def test_a_model_that_trained_on_the_test_data_is_refused(config, data, councils, task, tmp_path):
    train_model(councils[-6:], task, TrainingConfig(members=[CRF]), tmp_path / "model", dev=[])
    member = {"kind": "model", "name": "crf", "folder": str(tmp_path / "model")}
    with pytest.raises(HybridIEError, match="trained on 'Côja"):
        run_experiment(config(members=[member], split=ONE), tmp_path / "out", data=data)


def test_a_fixed_split_follows_citilinks_file(config, data, task, tmp_path):
    info = {
        "train_files": ["Alvor_0.json", "Bouro_1.json"],
        "val_files": ["Alvor_1.json"],
        "test_files": ["Côja_2.json"],
    }
    (tmp_path / "split_info.json").write_text(json.dumps(info | {"total_documents": 4}, indent="\t"))
    path = config(split={"kind": "fixed", "file": str(tmp_path / "split_info.json")})
    (fold,) = make_folds(read_settings(path, Experiment), task, data)
    meetings = [{example.meeting for example in side} for side in (fold.train, fold.dev, fold.test)]
    assert meetings == [{"Alvor_0", "Bouro_1"}, {"Alvor_1"}, {"Côja_2"}]


def test_the_page_shows_text_as_text(config, tmp_path, write_lines):
    text, span = "<script>aprovada</script>", {"start": 8, "end": 16, "label": "VOTING"}
    for name in ("gold", "test"):
        write_lines(tmp_path / f"{name}.jsonl", [{"id": f"<i>{name}", "domain": "<i>|", "text": text, "spans": [span]}])
    write_lines(tmp_path / "other.jsonl", [{"id": "<i>test", "spans": []}])
    member = {"kind": "file", "name": "other", "path": "other.jsonl"}
    figures = run_experiment(
        config(members=[member], split={"kind": "fixed", "test": ["test.jsonl"]}), tmp_path / "out"
    )
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert figures.systems["other"].mistakes == {"missing": 1, "spurious": 0, "boundary": 0, "type": 0}
    assert "&lt;script&gt;" in page and "<script" not in page and "<i>" not in page


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"members": [CRF, CRF]}, "one name"),
        ({"split": {"kind": "municipality", "only": ["Mafra"]}}, "cannot leave out Mafra"),
        ({"split": {"kind": "fixed", "test": ["gold.jsonl"]}}, "share a document id"),
        ({"groups": {"south": ["Mafra"]}}, "'Mafra'"),
        ({"also": [["crf", "bert"]]}, "`also`"),
        ({"members": [CRF, LLM | {"answers": "lost.jsonl"}]}, "lost.jsonl"),
    ],
)
def test_a_mistaken_config_is_refused_before_training(config, data, tmp_path, no_training, settings, message):
    no_training()
    with pytest.raises(HybridIEError, match=message):
        run_experiment(config(**settings), tmp_path / "out", data=data)


def test_the_shipped_configs_are_valid():
    paths = list((Path(__file__).parents[2] / "eval/configs").glob("*.yaml"))
    assert paths and all(read_settings(path, Experiment).members for path in paths)


@pytest.fixture
def minutes(tmp_path, write_lines):
    """Two whole minutes: one of a council that also has labelled items, under another spelling."""
    lines = (Path(__file__).parents[2] / "eval/data/invented-minutes.jsonl").read_text("utf-8").splitlines()
    return write_lines(tmp_path / "minutes.jsonl", [json.loads(lines[1]) | {"council": "COJA"}, json.loads(lines[7])])


def test_the_record_is_that_of_extract_people_included(cli, config, minutes, extractor, tmp_path):
    status, output, _ = cli("eval", "run", config(data=[minutes.name], members=[{"kind": "model"}]), "--out", tmp_path)
    figures = json.loads((tmp_path / "report.json").read_text("utf-8"))
    judged = [judge_minute(minute, extractor.extract(minute.text)) for minute in read_gold([minutes]).minutes]
    assert status == 0 and "## The record" in output and not figures["systems"]
    assert figures["records"]["encoder"]["report"] == report_record(judged).model_dump()
    assert figures["records"]["encoder"]["report"]["overall"]["ballot_recall"] > 50


def test_a_council_is_left_out_of_the_record_too(config, data, minutes, task, tmp_path):
    settings = {"data": ["gold.jsonl", str(minutes)], "members": [CRF, {"kind": "model"}]}
    folds = make_folds(read_settings(config(**settings), Experiment), task, data)
    learnt = {minute.council: {e.domain for e in fold.known} for fold in folds for minute in fold.minutes}
    assert learnt == {"COJA": {"Alvor", "Bouro"}, "Areias e Pinheirinho": {"Alvor", "Bouro", "Côja"}}
    assert all(example.annotated for fold in folds for example in [*fold.known, *fold.test])
    figures = run_experiment(config(**settings, split=ONE), tmp_path / "out", data=data)
    assert list(figures.records) == ["crf", "encoder", "voting", "stacker", "default"]
    assert list(figures.records["default"].report.councils) == ["COJA"] and figures.records["default"].gain


def test_real_minutes_find_their_councils_items(shared_data):
    examples, minutes = read_gold([shared_data / "votie/segments.jsonl", shared_data / "minutes/study.jsonl"])
    domains = domains_of(minutes, examples)
    assert list(domains.values())[:7] == ["M01", "M02", "M03", "M04", "M05", "M06", "Boa Vista do Cadeado"]


def test_a_replay_keeps_frames_and_gives_only_what_is_asked(task):
    text = "1. Obras.\nDeliberou aprovar.\n\n2. Taxas.\nDeliberou indeferir."
    example = Example(id="ata", text=text, spans=[], meeting="ata", annotated=frozenset())
    spans = [Span(start=at, end=at + 9, text="Deliberou", label="VOTING") for at in (10, 40)]
    frames = [Frame(anchor=span, classes={"kind": Choice(value="election")}) for span in spans]
    member = SimpleNamespace(name="llm", read=lambda passages: Reading(spans, frames, answered=list(passages)))
    answer = Answer.model_validate_json(Pipeline(task, selector=False).record(member, [], example).model_dump_json())
    passages = cut_passages(example, task)
    assert Replay("llm", answer).read(passages) == member.read(passages)
    assert Replay("llm", answer).read(passages[1:]) == Reading(spans[1:], frames[1:], answered=passages[1:])
