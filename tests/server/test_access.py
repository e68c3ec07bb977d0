import pytest

from hybrid_ie.cli import main

TEXT = {"text": "A Câmara deliberou aprovar a ata."}


def test_without_a_key_only_scripts_and_the_own_page_are_served(client):
    own = str(client.base_url).rstrip("/")
    for headers in ({}, {"Origin": own, "Sec-Fetch-Site": "same-origin"}, {"Host": "localhost"}, {"Host": "[::1]:80"}):
        assert client.post("/v1/extract", json=TEXT, headers=headers).status_code == 200
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "127.0.0.1.other.example:80"},
    ):
        for method, path in (("POST", "/v1/extract"), ("GET", "/v1/documents"), ("DELETE", "/v1/document?key=ata.txt")):
            response = client.request(method, path, headers=headers)
            assert response.status_code == 403, headers
            assert "access-control-allow-origin" not in response.headers


def test_a_key_guards_every_route_but_the_probes(serve):
    client = serve(key="secret")
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method in methods:
            response = client.request(method, path, headers={"Authorization": "Bearer sécret".encode()})
            assert response.status_code == (200 if path in ("/health", "/ready") else 401), path
    headers = {"Authorization": "Bearer secret", "Host": "votes.example"}
    assert client.post("/v1/extract", json=TEXT, headers=headers).status_code == 200


@pytest.mark.parametrize("host", ["0.0.0.0", "::", ""])
def test_another_address_needs_a_key(host, monkeypatch, capsys):
    monkeypatch.setenv("HYBRID_IE_API_KEY", " ")
    assert main(["serve", "--host", host]) == 2
    assert "HYBRID_IE_API_KEY" in capsys.readouterr().err


def test_a_key_of_a_document_is_never_opened_as_a_path(client, examples):
    assert client.get("/v1/document", params={"key": str(examples / "ata.txt")}).status_code == 404
