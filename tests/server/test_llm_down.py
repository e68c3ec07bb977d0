import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie_server import llm_watch

VOTE = {"text": "A Câmara deliberou, por unanimidade, aprovar o orçamento para 2025."}
REPLY = {"data": [{"id": "stand-in"}], "choices": [{"message": {"content": '{"events": []}'}}]}


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(REPLY).encode())

    do_POST = do_GET


def test_answers_are_degraded_while_the_llm_is_down_or_hung_and_then_recover(serve, monkeypatch):
    monkeypatch.setattr(llm_watch, "_PATIENCE_SECONDS", 1)
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn, bind_and_activate=False) as llm:
        llm.server_bind()
        # Were the member asked while it hangs, its timeout would outlast the client's.
        client = serve(Extractor.load(llm=LLMSettings(url=f"http://127.0.0.1:{llm.server_port}", timeout=600)))
        for step in (lambda: None, llm.server_activate):  # refusing connections, then taking them in silence
            step()
            result = client.post("/v1/extract", json=VOTE).json()
            assert (result["status"], len(result["events"])) == ("degraded", 1)
            assert "is not answering" in result["warnings"][0]
            assert client.get("/ready").json()["llm"] == "down"
        Thread(target=llm.serve_forever, daemon=True).start()
        assert client.post("/v1/extract", json=VOTE).json()["status"] == "ok"
        ready = client.get("/ready").json()
        assert (ready["status"], ready["llm"], ready["members"][-1]) == ("ok", "up", "llm")
        llm.shutdown()
