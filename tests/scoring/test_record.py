import json

import pytest

from hybrid_ie import HybridIEError
from hybrid_ie.cli import main
from hybrid_ie.core.result import Result
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples, read_gold
from hybrid_ie.scoring.record import judge_minute

TEXT = (
    "Presentes: Ana Sá, Rui Luz e Eva Paz. A taxa foi aprovada, com o voto contra de Eva Paz, do PS. "
    + "Nada mais se disse sobre isso. " * 10
    + "Mais deliberou afixar o horário."
)


def at(words):
    return {"start": TEXT.index(words), "end": TEXT.index(words) + len(words), "text": words}


def edges(words):
    return [at(words)["start"], at(words)["end"]]


def voter(name, stance):
    return at("Eva Paz") | {"text": name, "stance": stance}


VOTE = {
    "at": edges("foi aprovada"),
    "subjects": [edges("taxa")],
    "outcome": ["approved"],
    "stances": {"Ana Sá": "favor", "Rui Luz": "favor", "Eva Paz": "against"},
}
MEMBERS = [{"name": name, "status": "present"} for name in VOTE["stances"]]
GOLD = {"id": "ata", "council": "Arneira", "text": TEXT, "number": "07/2024", "members": MEMBERS, "votes": [VOTE]}
EVENT = {"voting": at("aprovada"), "subject": at("taxa"), "outcome": "approved", "voters": [voter("Eva", "against")]}
ATTENDANCE = [at(name) | {"name": name, "status": "present"} for name in ("Ana Sá", "Rui Luz")]
MEETING = {"number": at("A") | {"value": "7"}, "attendance": ATTENDANCE}
RESULT = {"id": "atas/ata.pdf", "text": TEXT, "events": [EVENT], "meeting": MEETING}


@pytest.fixture
def write(tmp_path):
    def written(name, *lines):
        (tmp_path / name).write_text("".join(json.dumps(line) + "\n" for line in lines))
        return tmp_path / name

    return written


@pytest.fixture
def judge(write):
    def judged(*events, **vote):
        [minute] = read_gold([write("gold.jsonl", GOLD | {"votes": [VOTE | vote]})]).minutes
        return judge_minute(minute, Result.model_validate(RESULT | {"events": events}))

    return judged


@pytest.fixture
def score(write, capsys):
    def scored(gold, results, *options):
        status = main(["eval", "score", str(write("gold.jsonl", *gold)), str(write("out.jsonl", *results)), *options])
        return status, *capsys.readouterr()

    return scored


@pytest.mark.parametrize(
    ("change", "faults", "right_ballots"),
    [
        ({}, [], 1),
        ({"counts": {"abstention": 0}}, [], 1),
        ({"counts": {"against": 1}}, ["counts"], 1),
        ({"outcome": "rejected"}, ["outcome"], 0),
        ({"subject": at("horário")}, ["subject"], 0),
        ({"subject": None}, ["subject"], 0),
        ({"voters": []}, ["without Eva Paz"], 0),
        ({"voters": [voter("Sra. Vereadora EVA PAZ", "against"), voter("os restantes", "favor")]}, [], 1),
        ({"voters": [voter("Eva Paz", "abstention")]}, ["voter Eva Paz", "without Eva Paz"], 0),
        ({"voters": [voter("Eva Paz", "against"), voter("Rui", "absent")]}, ["voter Rui Luz"], 1),
        ({"voters": [voter("Eva Paz", "against"), voter("Ivo", "abstention")]}, ["voter ?Ivo"], 1),
    ],
)
def test_what_makes_a_vote_and_a_ballot_right(judge, change, faults, right_ballots):
    judged = judge(EVENT | change)
    assert [verdict.faults for verdict in judged.verdicts] == [faults]
    assert (judged.counts.ballots.right, judged.counts.unflagged_errors) == (right_ballots, bool(faults))


def test_a_side_may_be_given_by_its_group(judge):
    [verdict] = judge(EVENT | {"voters": [voter("eleitos do PS", "against")]}, groups={"PS": "against"}).verdicts
    assert verdict.right and verdict.right_ballots == {("PS", "against")}


def test_what_counts_neither_way(judge):
    follow_on = EVENT | {"voting": at("deliberou"), "subject": None}
    assert judge(EVENT, follow_on, optional=True).verdicts == []
    assert judge(EVENT | {"voters": [voter("Ana", "against")]}, stances={}, open=["Ana Sá"]).verdicts[0].right


def test_a_vote_given_twice_is_wrong_once_and_a_flag_is_no_excuse(judge):
    counts = judge(EVENT, EVENT | {"review": ["low_confidence"]}).counts
    assert (counts.votes.f1, counts.flagged, counts.unflagged_errors) == (66.7, 1, 0)


def test_the_command_knows_the_gold_by_itself(score):
    status, output, _ = score([GOLD], [RESULT], "--format", "json")
    figures = json.loads(output)["record"]["councils"]["Arneira"]
    expected = {"vote_f1": 100, "ballot_f1": 50, "attendance_f1": 80, "date_and_number": 100}
    assert status == 0 and {name: figures[name] for name in expected} == expected
    assert "Eva" not in output


def test_errors_are_listed_as_text(score):
    gold = GOLD | {"council": "[red]\x1b[2J", "members": [*MEMBERS, {"name": "Ivo\x1b[2J", "status": "present"}]}
    _, output, _ = score([gold], [RESULT | {"events": [EVENT | {"outcome": "other"}]}], "--errors")
    assert f"ata@{TEXT.index('aprovada')}: outcome (unflagged)" in output and "attendance lacks Eva Paz" in output
    assert "[red]" in output and "\x1b" not in output


@pytest.mark.parametrize(
    ("gold", "results", "message"),
    [
        ([GOLD], [RESULT | {"id": "other"}], "have no result, such as 'ata'"),
        ([GOLD], [RESULT, RESULT | {"id": "ata"}], "line 2: 'ata' already has a result"),
        ([GOLD], [{"id": "ata", "text": TEXT, "spans": []}], "line 1: events"),
        ([GOLD, GOLD], [RESULT], "line 2: the id 'ata' is already used"),
        ([GOLD | {"text": "Curta."}], [RESULT], "vote 1 has a place that is empty or outside"),
        ([GOLD | {"members": MEMBERS[:2]}], [RESULT], "names 'Eva Paz', who is not among"),
        ([GOLD | {"members": MEMBERS * 2}], [RESULT], "twice among"),
        ([GOLD | {"votes": [VOTE | {"outcome": ["passed"]}]}], [RESULT], "votes.0.outcome"),
    ],
)
def test_bad_input_is_named(score, gold, results, message):
    status, output, error = score(gold, results)
    assert status and not output and message in error


def test_a_folder_may_hold_both_kinds_but_minutes_teach_nothing(write, tmp_path):
    minutes = write("minutes.jsonl", GOLD)
    write("items.jsonl", {"id": "item", "text": 'Diz "votes": [] e mais nada.', "spans": []})
    assert [[example.id for example in kind] for kind in read_gold([tmp_path])] == [["item"], ["ata"]]
    with pytest.raises(HybridIEError, match="no spans to learn"):
        read_examples([minutes])
    with pytest.raises(HybridIEError, match="the task is agreements"):
        read_gold([minutes], Task.load("agreements"))
