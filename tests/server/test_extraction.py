import json
import socket

import psutil
import pytest

from hybrid_ie.cli import main
from hybrid_ie.pipeline.extractor import Extractor

VOTE = "🎉 A Câmara deliberou, por unanimidade, aprovar o orçamento para 2025."


def fault(response):
    (error,) = response.json().values()
    assert set(error) == {"cause", "message", "code", "values"}
    assert error["code"] != "other"
    return response.status_code, error["cause"]


def lines(response):
    return [json.loads(line) for line in response.content.splitlines()]


def test_a_file_and_its_text_give_the_cli_result_and_nothing_is_stored(client, archive, examples, monkeypatch, capfd):
    monkeypatch.chdir(examples)
    main(["extract", "ata.pdf", "--format", "jsonl"])
    printed = json.loads(capfd.readouterr().out)
    assert printed["events"]
    upload = {"file": ("ata.pdf", (examples / "ata.pdf").read_bytes())}
    assert client.post("/v1/extract/file", files=upload).json() == printed
    assert client.post("/v1/extract", json={"id": "ata.pdf", "text": printed["text"]}).json() == printed
    assert [summary.key for summary in archive.documents()] == ["ata.txt"]


def test_batches_keep_their_order_and_a_bad_document_fails_alone(serve, extractor):
    client = serve(extractor)
    texts = [{"id": "a", "text": VOTE * 9}, {"text": " "}, {"text": VOTE + "\u2028"}]
    results = lines(client.post("/v1/extract/batch", json={"documents": texts}))
    assert [(one["id"], one["status"]) for one in results] == [("a", "ok"), ("2", "failed"), ("3", "ok")]
    assert results[2]["events"] == extractor.extract(VOTE + "\u2028").model_dump(mode="json")["events"]

    files = [("files", ("broken.pdf", b"%PDF-1.7 nothing")), ("files", ("../good.txt", VOTE.encode("utf-16")))]
    broken, good = lines(client.post("/v1/extract/files", files=files))
    assert (broken["status"], broken["cause"], good["text"]) == ("failed", "corrupt", VOTE)


def test_malformed_bodies_get_422(client):
    bodies = [b"", b"{", b"[]", b"\xff\xfe{", b'{"text": 1}', b'{"text": "a\\ud800"}', b'{"\\ud800": 1}', b"[" * 99_999]
    bodies += [json.dumps({"text": VOTE, name: "x"}).encode() for name in ("url", "path", "model")]
    for body in bodies:
        response = client.post("/v1/extract", content=body, headers={"Content-Type": "application/json"})
        assert fault(response) == (422, "malformed"), body[:40]
    assert "Content-Type" in client.post("/v1/extract", data={"text": VOTE}).json()["error"]["message"]
    assert fault(client.post("/v1/extract", json={"text": ""})) == (422, "empty")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("atas.rar", b"Rar!....", (415, "unsupported")),
        ("photo.png", b"\x89PNG....", (422, "corrupt")),
        ("two.jsonl", b'{"text": "a"}\n{"text": "b"}', (422, "several_documents")),
        ("many.jsonl", b'{"text": "a"}\n' * 3, (413, "too_large")),
    ],
)
def test_files_that_are_refused(serve, name, content, expected):
    assert fault(serve(batch_documents=2).post("/v1/extract/file", files={"file": (name, content)})) == expected


def test_unknown_routes_and_methods_have_the_same_shape(client):
    assert fault(client.get("/v1/nothing")) == (404, "not_found")
    assert fault(client.get("/v1/extract")) == (405, "method_not_allowed")


@pytest.mark.parametrize(
    ("limits", "rest", "status"),
    [
        ({}, b"Content-Length: 20000001\r\n\r\n", b"413"),
        ({"json_bytes": 9}, b"Transfer-Encoding: chunked\r\n\r\nA\r\n0123456789\r\n", b"413"),
        ({"upload_seconds": 0.05}, b"Content-Length: 9\r\n\r\n{", b"408"),
    ],
)
def test_a_body_is_refused_before_its_end(serve, limits, rest, status):
    with socket.create_connection(("127.0.0.1", serve(**limits).base_url.port), timeout=60) as connection:
        connection.sendall(b"POST /v1/extract HTTP/1.1\r\nHost: localhost\r\n" + rest)
        assert connection.recv(12).endswith(status)


def test_a_client_that_sends_all_of_an_oversized_body_still_reads_the_413(client):
    assert fault(client.post("/v1/extract", json={"text": "a" * 21_000_000})) == (413, "too_large")


@pytest.mark.parametrize(
    ("limits", "why"), [({"reader_seconds": 0.001}, "took"), ({"reader_memory_bytes": 1}, "crash")]
)
def test_a_reader_that_hangs_or_crashes_fails_alone(serve, examples, limits, why):
    client = serve(**limits)
    response = client.post("/v1/extract/file", files={"file": ("ata.pdf", (examples / "ata.pdf").read_bytes())})
    assert fault(response) == (422, "corrupt")
    assert why in response.json()["error"]["message"]
    assert not [child for child in psutil.Process().children() if "hybrid_ie_server.reader_process" in child.cmdline()]
    assert client.post("/v1/extract", json={"text": VOTE}).json()["events"]


def test_a_fault_of_the_server_logs_no_text(serve, extractor, caplog):
    class Broken(Extractor):
        def extract(self, document):
            raise ValueError(document.text)

    client = serve(Broken(extractor.manifest, []))
    assert fault(client.post("/v1/extract", json={"text": VOTE})) == (500, "internal")
    assert lines(client.post("/v1/extract/batch", json={"documents": [{"text": VOTE}]}))[0]["status"] == "failed"
    assert "ValueError" in caplog.text
    assert "orçamento" not in caplog.text


def test_status_routes(client, extractor):
    client.post("/v1/extract", json={"text": VOTE})
    assert client.get("/health").json() == {"status": "ok"}
    assert client.get("/ready").json()["llm"] == "off"
    assert client.get("/v1/model").json() == extractor.manifest.model_dump(mode="json")
    metrics = client.get("/metrics").text
    assert 'hybrid_ie_requests_total{route="/v1/extract",status="200"} 1.0' in metrics
    assert 'hybrid_ie_documents_total{status="ok"} 1.0' in metrics
