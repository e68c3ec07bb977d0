"""One suite for the stand-in, a real vLLM server and outlines. The small model proves the protocol, not quality."""

import json
import shlex

import pytest

from hybrid_ie.cli import main
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.members.llm.asking import open_backend
from hybrid_ie.members.llm.backend import Request, TooLong
from hybrid_ie.members.llm.form import Form

VOTE = "A Câmara deliberou aprovar o plano."


@pytest.fixture(params=["stand_in", "vllm", "outlines"])
def source(request, small_model):
    if request.param == "outlines":
        return {"in_process": True, "model": small_model}
    return {
        "url": request.getfixturevalue("vllm_url")
        if request.param == "vllm"
        else request.getfixturevalue("stand_in").url
    }


def test_a_reply_is_valid_and_becomes_spans(source, task, passages, tmp_path):
    # With this demonstration the model need only copy.
    spans = [
        Span(start=9, end=18, text="deliberou", label="VOTING"),
        Span(start=29, end=34, text="plano", label="SUBJECT"),
    ]
    pool = [Example(id="a", text=VOTE, meeting="a", spans=spans, annotated=task.labels.keys())]
    (tmp_path / "prompt.txt").write_text("Report the vote as JSON.")
    settings = LLMSettings(**source, prompt=tmp_path / "prompt.txt", max_tokens=100, cache=tmp_path)
    member, text = LLMMember(settings, task, pool=pool), f"Hoje, {VOTE}"
    reading = member.read(passages(text))
    assert reading.answered and not reading.failures
    assert [(span.label, text[span.start : span.end]) for span in reading.spans] == [
        ("VOTING", "deliberou"),
        ("SUBJECT", "plano"),
    ]
    assert all(0 < span.confidence <= 1 for span in reading.spans) and reading.usage.completion_tokens > 10
    again = member.read(passages(text))
    assert (again.spans, again.usage.cached) == (reading.spans, 1)


def test_tokens_are_counted_and_both_limits_are_told_apart(source, task):
    backend = open_backend(LLMSettings(**source))

    def request(text):
        return Request(
            messages=[{"role": "user", "content": f"<text>{text}"}], reply_schema=Form(task).schema, max_tokens=2
        )

    completion = backend.complete(request(VOTE))
    assert completion.cut_off and completion.text.startswith("{") and completion.usage.completion_tokens == 2
    assert completion.usage.prompt_tokens == backend.count_tokens(request(VOTE).messages)
    with pytest.raises(TooLong):
        backend.complete(request("palavra " * 60_000))


def test_the_default_prompt_is_fitted_to_a_real_servers_small_context(vllm_url, tmp_path, capsys):
    (tmp_path / "ata.txt").write_text(VOTE)
    options = f"--members llm --llm-url {vllm_url} --llm-shots 8 --llm-max-tokens 400 --format jsonl"
    assert main(["extract", str(tmp_path / "ata.txt"), *options.split()]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["status"] == "ok", result["warnings"]
    assert all(VOTE[span["start"] : span["end"]] == span["text"] and span["confidence"] < 1 for span in result["spans"])


def test_serve_stays_on_loopback_and_forbids_white_space_loops(capsys):
    assert main(["llm", "serve", "--dry-run", "--", "--tensor-parallel-size", "2"]) == 0
    command = shlex.split(capsys.readouterr().out)
    assert command[command.index("--host") + 1] == "127.0.0.1" and command[-2:] == ["--tensor-parallel-size", "2"]
    assert json.loads(command[command.index("--structured-outputs-config") + 1])["disable_any_whitespace"]
