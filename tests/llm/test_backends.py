"""One suite for the stand-in, the real servers and outlines. The small model proves the protocol, not quality."""

import json
import shlex

import httpx
import pytest

from hybrid_ie.cli import main
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.members.llm.asking import open_backend
from hybrid_ie.members.llm.backend import Request, TooLong
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.likelihoods import quote_likelihoods, respelled

VOTE = "A Câmara deliberou aprovar o plano."


@pytest.fixture(params=["stand_in", "vllm", "llama_cpp", "ollama", "outlines"])
def source(request, small_model):
    if request.param == "outlines":
        return {"in_process": True, "model": small_model}
    if request.param == "stand_in":
        return {"url": request.getfixturevalue("stand_in").url}
    # Ollama lists it as "small:latest".
    return {
        "url": request.getfixturevalue(f"{request.param}_url"),
        "model": "small" if request.param == "ollama" else None,
    }


def test_a_prompt_is_fitted_and_its_reply_is_valid_and_becomes_a_frame(source, task, passages, tmp_path):
    # With these demonstrations the model need only copy. On the real servers, the long one does not fit.
    spans = [
        Span(start=9, end=18, text="deliberou", label="VOTING"),
        Span(start=29, end=34, text="plano", label="SUBJECT"),
    ]
    short = Example(id="a", text=VOTE, meeting="a", spans=spans, annotated={*task.labels, *task.frame.slots})
    long = short.model_copy(update={"text": f"{VOTE} {'x7' * 950}"})
    pool = [short] if source.get("in_process") else [short, long]
    (tmp_path / "prompt.txt").write_text("Report the vote as JSON.")
    settings = LLMSettings(**source, prompt=tmp_path / "prompt.txt", max_tokens=100, cache=tmp_path)
    member, text = LLMMember(settings, task, pool=pool), f"Hoje, {VOTE}"
    reading = member.read(passages(text))
    assert reading.answered and not reading.failures
    assert [(span.label, text[span.start : span.end]) for span in reading.spans] == [
        ("VOTING", "deliberou"),
        ("SUBJECT", "plano"),
    ]
    assert [link.text for frame in reading.frames for link in frame.linked("SUBJECT")] == ["plano"]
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
    # llama.cpp lets a reply open with a code fence, which it takes off a whole one.
    assert completion.cut_off and completion.text.startswith(("{", "`")) and completion.usage.completion_tokens == 2
    assert completion.usage.prompt_tokens == backend.count_tokens(request(VOTE).messages)
    with pytest.raises(TooLong):
        backend.complete(request("palavra " * 60_000))


def test_the_default_prompt_is_fitted_to_a_real_servers_small_context(vllm_url, task, passages):
    reading = LLMMember(LLMSettings(url=vllm_url, shots=8, max_tokens=400), task).read(passages(VOTE))
    assert not reading.failures
    assert all(VOTE[span.start : span.end] == span.text and span.confidence < 1 for span in reading.spans)


@pytest.mark.parametrize("source", ["vllm", "llama_cpp", "ollama"], indirect=True)
def test_no_server_drops_earlier_messages_to_make_room(source, task):
    turn = [{"role": "user", "content": "palavra " * 100}, {"role": "assistant", "content": "{}"}]
    messages = [*turn * 20, {"role": "user", "content": VOTE}]
    with pytest.raises(TooLong):
        open_backend(LLMSettings(**source)).complete(
            Request(messages=messages, reply_schema=Form(task).schema, max_tokens=2)
        )


@pytest.mark.parametrize("source", ["vllm", "llama_cpp", "ollama"], indirect=True)
def test_a_quote_whose_characters_are_split_between_tokens_has_its_likelihood(source):
    name = "Inês ção Ávila"
    schema = {
        "type": "object",
        "properties": {"text": {"enum": [name]}},
        "required": ["text"],
        "additionalProperties": False,
    }
    request = Request(messages=[{"role": "user", "content": "Quem?"}], reply_schema=schema, max_tokens=60)
    completion = open_backend(LLMSettings(**source)).complete(request)
    assert json.loads(completion.text) == {"text": name}
    assert name in quote_likelihoods(respelled(completion.logprobs, completion.text))


def test_ollama_does_not_think(ollama_url):
    messages = [{"role": "user", "content": VOTE}]
    plain, thinker = (open_backend(LLMSettings(url=ollama_url, model=name)) for name in ("small", "thinker:latest"))
    body = {"model": "thinker", "messages": messages, "stream": False, "options": {"num_predict": 1}}
    unasked = httpx.post(f"{ollama_url}/api/chat", json=body, trust_env=False, timeout=120).json()["prompt_eval_count"]
    assert plain.count_tokens(messages) == thinker.count_tokens(messages) < unasked


def test_serve_stays_on_loopback_and_forbids_white_space_loops(capsys):
    assert main(["llm", "serve", "--dry-run", "--", "--tensor-parallel-size", "2"]) == 0
    command = shlex.split(capsys.readouterr().out)
    assert command[command.index("--host") + 1] == "127.0.0.1" and command[-2:] == ["--tensor-parallel-size", "2"]
    assert json.loads(command[command.index("--structured-outputs-config") + 1])["disable_any_whitespace"]
