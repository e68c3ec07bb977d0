import json
import sys

import httpx

from hybrid_ie.cli import main

VOTE = "A Câmara deliberou, por unanimidade, aprovar o orçamento do zimbório. "


def test_sigterm_lets_a_request_finish_and_corrections_outlive_the_server(command, tmp_path, examples):
    roster = tmp_path / "roster.csv"
    roster.write_text("id;nome;partido\nrn;Rui Alberto Falcato de Noronha;PSD\n")
    process, url = command("--roster", roster)
    with httpx.Client(base_url=url, timeout=90, trust_env=False) as client:
        (summary,) = client.post("/v1/documents", files={"file": (examples / "ata.txt").read_bytes()}).json()
        key = {"key": summary["key"]}
        at = client.get("/v1/document", params=key).json()["result"]["events"][0]["voting"]["start"]
        corrected = client.post("/v1/document/corrections", params=key, json={"kind": "confirm", "at": at}).json()
        assert "Rui Alberto Falcato de Noronha" in [one["name"] for one in corrected["result"]["meeting"]["attendance"]]
        assert client.get("/v1/votes?voter=Noronha").is_success
        batch = {"documents": [{"text": VOTE * 10}] * 8}
        with client.stream("POST", "/v1/extract/batch", json=batch) as response:
            process.terminate()
            assert [json.loads(line)["status"] for line in response.iter_lines()] == ["ok"] * 8
    log = process.stderr.read()
    assert process.wait() == 0
    assert "POST /v1/extract/batch 200" in log
    assert not any(words in log for words in ("zimbório", "Noronha", "Traceback"))

    (kept,) = tmp_path.rglob("hybrid-ie/archive.db")
    _, url = command("--db", kept)
    assert httpx.get(f"{url}/v1/document", params=key, timeout=90, trust_env=False).json() == corrected


def test_a_port_in_use_is_named(client, capsys):
    assert main(["serve", "--port", str(client.base_url.port)]) == 2
    assert "Choose another --host or --port" in capsys.readouterr().err


def test_a_missing_extra_gives_the_install_command(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    assert main(["serve"]) == 2
    assert "pip install '.[server]'" in capsys.readouterr().err
