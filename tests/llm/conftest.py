"""A stand-in for vLLM that can fail on demand, and the real servers."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from hybrid_ie.core.document import Document
from hybrid_ie.core.task import Task
from hybrid_ie.members.llm import LLMMember, LLMSettings, retries
from hybrid_ie.text.passages import cut_passages

VOTE = re.compile(r"(deliberou)(?:, com o voto contra de (\w+ \w+),)? aprovar [ao] ([^.]+)")
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
THINKING_TEMPLATE = """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
{{ if .Think }}Let me think first.{{ end }}"""


class StandIn(ThreadingHTTPServer):
    """It reads votes with a regular expression, and counts four characters a token.

    `fault(body)` may give a reply's text, a (status, JSON, headers), "hang" or "hang up" in place of the answer.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.models = [{"id": "stand-in", "root": "weights"}]
        self.context = 100_000
        self.fault = lambda body: None
        self.logprob = lambda token: 0.0
        self.requests, self.headers = [], []
        self.closing = threading.Event()

    def fail_first(self, *faults):
        waiting = iter(faults)
        self.fault = lambda body: next(waiting, None)

    def answer(self, path, body):
        if path == "/v1/models":
            return 200, {"data": self.models}, {}
        if path != "/v1/chat/completions":
            return 404, {"detail": "Not Found"}, {}
        self.requests.append(body)
        length = sum(len(message["content"]) for message in body["messages"]) // 4
        if length >= self.context:
            return 400, {"error": {"message": f"This model's maximum context length is {self.context} tokens."}}, {}
        reply = self.fault(body) or self._read(body)
        if reply == "hang":
            self.closing.wait()
        if isinstance(reply, tuple) or reply.startswith("hang"):
            return reply if isinstance(reply, tuple) else None
        tokens = re.findall("(?s).{1,4}", reply)
        kept = tokens[: min(body["max_tokens"], self.context - length)]
        choice = {
            "message": {"content": "".join(kept)},
            "finish_reason": "stop" if kept == tokens else "length",
            "logprobs": {"content": [{"token": token, "logprob": self.logprob(token)} for token in kept]},
        }
        return 200, {"choices": [choice], "usage": {"prompt_tokens": length, "completion_tokens": len(kept)}}, {}

    def _read(self, body):
        text = next(m["content"] for m in reversed(body["messages"]) if m["content"].startswith("<text>"))
        events = [
            {
                "voting": voting,
                "subject": subject,
                "voters": [{"text": voter, "stance": "against"}] if voter else [],
                "outcome": "approved",
            }
            for voting, voter, subject in VOTE.findall(text)
        ]
        return json.dumps({"events": events}, ensure_ascii=False)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.headers.append(self.headers)
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if answer := self.server.answer(self.path, json.loads(data or "null")):
            status, body, headers = answer
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def new_stand_in(monkeypatch):
    monkeypatch.setattr(retries, "PAUSES", (0, 0))
    monkeypatch.delenv("VLLM_API_KEY", raising=False)
    servers = []

    def start():
        servers.append(StandIn())
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.closing.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def stand_in(new_stand_in):
    return new_stand_in()


@pytest.fixture(scope="session")
def task():
    return Task.load()


@pytest.fixture
def member(stand_in, task):
    """Makes a zero-shot member that asks the stand-in."""
    return lambda pool=None, **given: LLMMember(
        LLMSettings(**{"url": stand_in.url, "shots": 0} | given), task, pool=pool
    )


@pytest.fixture(scope="session")
def passages():
    return lambda text, **fields: cut_passages(Document(**{"id": "ata", "text": text} | fields))


@pytest.fixture(scope="session")
def minute():
    """Three agenda items, a vote in each."""
    return (
        "Ponto 1 - Taxas\nA Câmara deliberou aprovar a tabela de taxas.\n\n"
        "Ponto 2 - Obras\nA Câmara deliberou, com o voto contra de Inês Brás, aprovar o plano de obras.\n\n"
        "Ponto 3 - Feira\nA Câmara deliberou aprovar o horário da feira."
    )


@pytest.fixture(scope="session")
def small_model():
    return SMALL_MODEL


@pytest.fixture(scope="module")
def vllm_url(tmp_path_factory):
    """The real server, started as users start it."""
    program, port = _installed("vllm-for-tests"), _free_port()
    # Most processors lack bfloat16, and take several times as long to imitate it.
    command = f"llm serve --model {SMALL_MODEL} --port {port} --context 2048 -- --dtype float32 --enforce-eager"
    command += " --kv-cache-memory-bytes 536870912 --max-num-seqs 8"
    environment = {
        "PATH": f"{program.parent}{os.pathsep}{PATH}",
        "GLOO_SOCKET_IFNAME": "lo",
        "VLLM_CPU_OMP_THREADS_BIND": "nobind",
        "TORCHDYNAMO_DISABLE": "1",
    }
    arguments = [sys.executable, "-m", "hybrid_ie", *command.split()]
    with _serving(arguments, environment, port, tmp_path_factory.mktemp("vllm")) as url:
        yield url


@pytest.fixture(scope="module")
def llama_cpp_url(tmp_path_factory):
    folder, port = _installed("llama-for-tests"), _free_port()
    flags = f"--host 127.0.0.1 --port {port} --ctx-size 2048 --parallel 1 --threads 1".split()
    arguments = [folder / "llama.cpp" / "bin" / "llama-server", "--model", folder / "small.gguf", *flags]
    with _serving(arguments, {}, port, tmp_path_factory.mktemp("llama")) as url:
        yield url


@pytest.fixture(scope="module")
def ollama_url(tmp_path_factory):
    """It has the models `small`, and `thinker`, whose prompt is longer while thinking is on."""
    folder, port, home = _installed("llama-for-tests"), _free_port(), tmp_path_factory.mktemp("ollama")
    program = folder / "ollama" / "bin" / "ollama"
    environment = {"HOME": str(home), "OLLAMA_MODELS": str(home / "models"), "OLLAMA_HOST": f"127.0.0.1:{port}"}
    environment |= {"OLLAMA_CONTEXT_LENGTH": "2048", "OLLAMA_NO_CLOUD": "1"}
    recipes = {
        "small": f"FROM {folder / 'small.gguf'}\nPARAMETER num_thread 1",
        "thinker": f'FROM small\nTEMPLATE """{THINKING_TEMPLATE}"""',
    }
    with _serving([program, "serve"], environment, port, home) as url:
        for name, recipe in recipes.items():
            (home / "Modelfile").write_text(recipe)
            subprocess.run([program, "create", name], cwd=home, env=environment, check=True, capture_output=True)
        yield url


def _installed(script):
    """CI installs what the script makes; elsewhere it is used if it is there."""
    in_ci = os.environ.get("CI") == "true"
    command = [Path(__file__).parents[2] / "scripts" / script, *([] if in_ci else ["--if-present"])]
    found = subprocess.run(command, env=os.environ | {"PATH": PATH}, stdout=subprocess.PIPE, text=True, check=in_ci)
    if found.returncode:
        pytest.skip(f"this server is not installed for the tests; scripts/{script} installs it")
    return Path(found.stdout.strip())


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def _serving(arguments, environment, port, folder):
    environment = os.environ | {"OMP_NUM_THREADS": "1"} | environment
    with (folder / "log").open("wb") as output:
        server = subprocess.Popen(arguments, env=environment, stdout=output, stderr=output, start_new_session=True)
    try:
        url, deadline = f"http://127.0.0.1:{port}", time.monotonic() + 420
        while not _is_up(url):
            assert server.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()[-3000:]
            time.sleep(0.5)
        yield url
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def _is_up(url):
    try:
        return httpx.get(f"{url}/v1/models", trust_env=False).is_success
    except httpx.TransportError:
        return False
