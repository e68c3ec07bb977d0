import json
import re
from pathlib import Path

import pytest

from hybrid_ie.cli import main
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.scoring.bootstrap import bootstrap, paired_difference
from hybrid_ie.scoring.mistakes import find_mistakes


@pytest.fixture
def prompt(stand_in, capsys, tmp_path, monkeypatch):
    """Runs a workbench command in a folder that holds twelve labelled votes, of three municipalities."""
    monkeypatch.chdir(tmp_path)
    with Path("gold.jsonl").open("w") as file:
        for number in range(12):
            text = f"A Câmara deliberou aprovar a obra {number} de Vila{number % 3}."
            spans = [
                {"start": 9, "end": 18, "label": "VOTING"},
                {"start": 29, "end": len(text) - 1, "label": "SUBJECT"},
            ]
            print(
                json.dumps({"id": f"ata{number}", "text": text, "spans": spans, "domain": f"Vila{number % 3}"}),
                file=file,
            )

    def run(*arguments, status=0, server=True):
        url = ["--llm-url", stand_in.url] if server and arguments[0] != "diff" else []
        assert main(["prompt", *arguments, *url]) == status
        return "".join(capsys.readouterr())

    return run


def test_show_prints_what_try_sends_with_its_token_count(prompt, stand_in):
    printed = prompt("show", "gold.jsonl", "--id", "ata7")
    prompt("try", "gold.jsonl", "--id", "ata7")
    contents = [message["content"] for message in stand_in.requests[0]["messages"]]
    assert all(content in printed for content in contents) and "obra 7" in contents[-1]
    assert printed.endswith(f"── {sum(map(len, contents)) // 4:,} tokens\n")
    assert re.search(r"about [\d,]+ tokens", prompt("show", server=False))


def test_try_marks_spans_and_lists_dropped_quotes(prompt, stand_in):
    event = {"voting": "deliberou", "subject": "ponte \x1b[2J nova", "outcome": "rejected"}
    stand_in.fail_first(json.dumps({"events": [event]}))
    printed = prompt("try", "A Câmara \x1b[31m [bold] deliberou indeferir.")
    assert "[bold] [deliberou]VOTING:rejected 1.00 indeferir." in printed
    assert "dropped SUBJECT 'ponte" in printed and "\x1b" not in printed
    assert "absent.txt" in prompt("try", "absent.txt", status=2)


def test_two_commands_tell_whether_a_prompt_helped(prompt, stand_in):
    stand_in.fault = lambda body: '{"events":[{"voting":"deliberou"}]}' if "Be lazy" in str(body) else None
    Path("lazy.txt").write_text("Be lazy.")
    printed = prompt("run", "gold.jsonl", "--llm-prompt", "lazy.txt")
    assert "12 missing, 0 spurious" in printed and "12 requests" in printed and re.search(r"macro .* 50\.0", printed)
    prompt("run", "gold.jsonl")
    printed = prompt("diff")
    assert "Fixed: 12" in printed and "Broke: 0" in printed and "Better: exact macro F1 +50.0" in printed
    backwards = json.loads(prompt("diff", "prompt-runs/2.json", "prompt-runs/1.json", "--format", "json"))
    assert (backwards["verdict"], len(backwards["broken"])) == ("worse", 12)


def test_one_lucky_answer_is_no_clear_difference(prompt, stand_in):
    stand_in.fail_first((404, {}, {}))
    prompt("run", "gold.jsonl", status=1)
    prompt("run", "gold.jsonl")
    printed = prompt("diff")
    assert "No clear difference" in printed and "1 passages got no answer in the first run" in printed


def test_a_run_takes_no_demonstration_from_the_documents_municipality(prompt, stand_in):
    prompt("run", "gold.jsonl", "--llm-demonstrations", "gold.jsonl")
    for body in stand_in.requests:
        *others, own = (re.search(r"Vila\d", m["content"])[0] for m in body["messages"] if m["role"] == "user")
        assert len(others) == 4 and own not in others


def test_runs_on_other_data_are_not_compared(prompt):
    assert "two runs" in prompt("diff", status=2)
    prompt("run", "gold.jsonl")
    Path("gold.jsonl").write_text(Path("gold.jsonl").read_text().replace("obra", "taxa"))
    prompt("run", "gold.jsonl")
    assert "different data" in prompt("diff", status=2)
    assert "not a file from" in prompt("diff", "gold.jsonl", "gold.jsonl", status=2)


def test_mistakes_fall_into_four_kinds():
    def spans(*places):
        return [Span(start=start, end=end, text="x", label=label) for start, end, label in places]

    gold = spans((0, 2, "A"), (3, 6, "A"), (7, 9, "A"), (10, 12, "B"))
    example = Example(id="a", text="x" * 20, meeting="a", annotated={"A", "B"}, spans=gold)
    found = spans((0, 2, "A"), (4, 6, "A"), (7, 9, "B"), (14, 16, "B"), (17, 19, "C"))
    assert [(m.kind, (m.gold or m.predicted).start) for m in find_mistakes(example, found)] == [
        ("boundary", 3),
        ("type", 7),
        ("missing", 10),
        ("spurious", 14),
    ]


def test_the_bootstrap_draws_whole_meetings_and_keeps_pairs():
    def mean(values):
        return sum(values) / len(values)

    values, apart = [0] * 50 + [1] * 50, [str(number) for number in range(100)]
    alone = bootstrap(values, apart, mean)
    assert (alone.low, alone.value, alone.high) == pytest.approx((0.4, 0.5, 0.6), abs=0.02)
    together = bootstrap(values, [str(value) for value in values], mean)
    assert (together.low, together.high) == (0, 1)
    paired = paired_difference(values, [value + 0.01 for value in values], apart, mean)
    assert (paired.low, paired.high) == pytest.approx((0.01, 0.01))


def test_whole_minutes_are_scored_and_compared_on_their_record(prompt, stand_in):
    text = "A Câmara deliberou, com o voto contra de Rosa Dias, aprovar a obra."
    vote = {"at": [9, 18], "subjects": [[62, 66]], "outcome": ["approved"], "stances": {"Rosa Dias": "against"}}
    minute = {"council": "Vila", "text": text, "members": [{"name": "Rosa Dias", "status": "unclear"}], "votes": [vote]}
    Path("minutes.jsonl").write_text("\n".join(json.dumps(minute | {"id": f"ata{at}"}) for at in range(5)))
    assert re.search(r"all +5( +100.0){4}", prompt("run", "minutes.jsonl"))
    Path("none.jsonl").write_text("\n".join(json.dumps({"id": f"ata{at}", "events": []}) for at in range(5)))
    prompt("run", "minutes.jsonl", "--llm-answers", "none.jsonl", server=False)
    printed = prompt("diff")
    assert "ata3@9: missed" in printed and "Worse: vote F1 -100.0" in printed
    assert json.loads(prompt("diff", "--format", "json"))["record"]["before"]["ballot_f1"] == 100
