import json
import socket
import time
from contextlib import contextmanager
from threading import Event

import pytest

from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.workers import Workers
from hybrid_ie.pipeline.extractor import Extractor

VOTE = "A Câmara deliberou, por unanimidade, aprovar o orçamento para 2025. "


class Endless:
    """A member with a pool of threads, like the real ones, that has ten minutes of work for any text."""

    name = "endless"

    def __init__(self):
        self.pool, self.began, self.ended = Workers(1), Event(), Event()

    def read(self, passages):
        self.began.set()
        try:
            list(self.pool.map(time.sleep, [0.01] * 60_000))
        finally:
            self.ended.set()
        return Reading()


@contextmanager
def unanswered(client, path, body):
    """Send a request, and hang up on leaving."""
    content = json.dumps(body).encode()
    head = (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(content)}"
    )
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
        connection.sendall(f"{head}\r\n\r\n".encode() + content)
        yield


def queued(client, lane):
    return float(client.get("/metrics").text.split(f'hybrid_ie_queued_requests{{lane="{lane}"}}')[1].split()[0])


@pytest.mark.parametrize(
    ("path", "body"), [("/v1/extract", {"text": VOTE}), ("/v1/extract/batch", {"documents": [{"text": VOTE}]})]
)
def test_a_full_queue_answers_429_and_work_stops_when_its_client_goes(serve, extractor, until, path, body):
    member = Endless()
    client = serve(Extractor(extractor.manifest, [member]), short_requests=1)
    with unanswered(client, path, body):
        until(member.began.is_set)
        refused = client.post(path, json=body)
        assert (refused.status_code, refused.json()["error"]["cause"]) == (429, "busy")
        assert int(refused.headers["Retry-After"]) > 0
        assert client.get("/health").is_success
    until(member.ended.is_set)
    until(lambda: queued(client, "short") == 0)


def test_work_past_the_time_limit_is_stopped(serve, extractor, until):
    member = Endless()
    response = serve(Extractor(extractor.manifest, [member]), extraction_seconds=1).post(
        "/v1/extract", json={"text": VOTE}
    )
    assert (response.status_code, response.json()["error"]["cause"]) == (504, "timeout")
    until(member.ended.is_set)


def test_a_short_text_overtakes_a_long_one_in_the_real_encoder(serve, extractor, until, monkeypatch):
    encoder, scored = extractor.members[0], []
    network = encoder._network
    monkeypatch.setattr(encoder, "_network", lambda *window: scored.append(1) or network(*window))
    client = serve(extractor)
    with unanswered(client, "/v1/extract", {"text": VOTE * 8000}):  # one passage of hundreds of windows
        until(lambda: scored)
        assert client.post("/v1/extract", json={"text": VOTE}).json()["status"] == "ok"
        assert len(scored) < 150
        assert queued(client, "medium") == 1
