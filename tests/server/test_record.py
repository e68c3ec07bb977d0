import io
import json

import openpyxl
import pytest

KEY = {"key": "ata.txt"}


@pytest.fixture
def correct(client):
    request = {"url": "/v1/document/corrections", "params": KEY, "headers": {"Content-Type": "application/json"}}
    return lambda **change: client.post(**request, content=json.dumps(change))


def vote(minute, number):
    event = minute.events[number].model_dump(mode="json")
    return event["voting"]["start"], event


def labelled(client):
    lines = client.get("/v1/labelled").content.splitlines()
    return [json.loads(line) for line in lines]


def test_queries(client):
    answer = client.get("/v1/votes", params={"voter": "celia antunes"}).json()
    rows = [(row["action"], row["stance"], row["inferred"], row["file"]) for row in answer["rows"]]
    assert rows == [("aprovar", "against", False, "ata.txt"), ("indeferir", "favor", True, "ata.txt")]
    assert client.get("/v1/votes?contested=true").json()["count"] == 1
    assert client.get("/v1/events?offset=2&limit=1").json()["results"][0]["events"][0]["review"]
    (total,) = client.get("/v1/totals?party=psd").json()
    assert (total["stated"]["against"], total["stated"]["favor"], total["inferred"]["favor"]) == (1, 0, 1)
    assert len(client.get("/v1/agreement").json()["pairs"]) == 3
    for query in ("since=ontem", "votr=Célia", "limit=0"):
        assert client.get(f"/v1/votes?{query}").status_code == 422


def test_a_stated_vote_replaces_the_one_inferred_for_that_person(correct, minute, quote):
    at, event = vote(minute, 1)
    event["voters"].append(quote("Vereador Hugo Paiva") | {"stance": "absent"})
    voters = correct(kind="replace", at=at, event=event).json()["result"]["events"][1]["voters"]
    assert [(one["stance"], one["party"]) for one in voters if one["person"] == "Hugo Lemos Paiva"] == [
        ("absent", "PS")
    ]


def test_wrong_corrections_change_nothing(correct, archive, minute, quote):
    at, event = vote(minute, 0)
    for stranger in (
        quote("Célia Brito Antunes"),  # who already voted against
        quote("Vereador Hugo Paiva") | {"text": "Vereador Zé"},
        {"start": -5, "end": 10**9, "text": "x"},
    ):
        wrong = event | {"voters": [*event["voters"], stranger | {"stance": "favor"}]}
        assert correct(kind="replace", at=at, event=wrong).status_code == 422
    for change in ({"counts": {"favor": -1}}, {"counts": {"favor": 10**400}}):
        assert correct(kind="replace", at=at, event=event | change).status_code == 422
    event["voters"][0]["person"] = "\ud800"
    assert correct(kind="replace", at=at, event=event).status_code == 422
    assert correct(kind="confirm", at=at + 1).status_code == 404
    assert not archive.get("ata.txt").corrections


@pytest.mark.parametrize("path", ["/v1/document/download?key=ata.txt&", "/v1/votes/download?"])
def test_downloads_show_corrections(client, correct, minute, quote, path):
    at, event = vote(minute, 2)
    correct(kind="replace", at=at, event=event | {"subject": quote("regulamento da feira")})
    assert "regulamento da feira" in client.get(f"{path}format=csv").text
    assert "regulamento da feira" in json.dumps(client.get(f"{path}format=popolo").json())
    sheet = openpyxl.load_workbook(io.BytesIO(client.get(f"{path}format=xlsx").content)).active
    assert any("regulamento da feira" in row for row in sheet.values)


def test_only_checked_passages_are_labelled_and_a_removed_vote_teaches_no_vote(client, correct, minute):
    assert client.get("/v1/labelled").json()["error"]["cause"] == "nothing_checked"
    correct(kind="confirm", at=vote(minute, 1)[0])
    correct(kind="remove", at=vote(minute, 2)[0])
    refusal, no_vote = labelled(client)
    assert [(span["label"], refusal["text"][span["start"] : span["end"]]) for span in refusal["spans"]] == [
        ("VOTING", "deliberou"),
        ("COUNTING-UNANIMITY", "por unanimidade"),
        ("SUBJECT", "pedido de esplanada <b>🍺</b> no largo"),
    ]
    assert refusal["spans"][0]["kind"] == "rejected"
    assert no_vote["text"].startswith("PONTO 3")
    assert no_vote["spans"] == []


def test_a_tally_whose_words_are_unknown_is_not_taught_as_absent(client, correct, minute):
    at, event = vote(minute, 0)
    correct(kind="replace", at=at, event=event | {"counts": {"favor": 2}})
    (line,) = labelled(client)
    assert "COUNT-FAVOR" not in line["annotated"]
    assert [span["label"] for span in line["spans"] if span["label"].startswith("COUNT")] == ["COUNTING-MAJORITY"]


def test_a_file_sent_again_keeps_its_corrections_until_it_is_deleted(client):
    upload = {"file": ("ata.txt", "A Câmara deliberou, por unanimidade, aprovar a ata.".encode())}
    key = {"key": client.post("/v1/documents", files=upload).json()[0]["key"]}
    client.post("/v1/document/corrections", params=key, json={"kind": "remove", "at": 9}).raise_for_status()
    assert client.post("/v1/documents", files=upload).json()[0]["events"] == 0
    assert client.delete("/v1/document", params=key).status_code == 204
    assert [summary["key"] for summary in client.get("/v1/documents").json()] == ["ata.txt"]


def test_a_stale_write_is_refused(client, minute):
    seen = KEY | {"revision": client.get("/v1/document", params=KEY).json()["revision"]}
    for status in (200, 409):
        change = {"kind": "confirm", "at": vote(minute, 0)[0]}
        assert client.post("/v1/document/corrections", params=seen, json=change).status_code == status


def test_no_answer_holds_a_local_path(client, archive, minute):
    archive.delete("ata.txt")
    for folder in ("a", "b", "deleted"):
        path = f"/home/segredo/{folder}/ata.txt"
        archive.store(path, minute.model_copy(update={"id": path, "warnings": [f"{path}: a page was not read"]}))
    archive.delete(path)
    upload = {"file": ("/home/segredo/outra.txt", "A Câmara deliberou, por unanimidade, aprovar a ata.".encode())}
    answers = [client.post("/v1/documents", files=upload)]
    for key in ({"key": summary["key"]} for summary in client.get("/v1/documents").json() if summary["date"]):
        change = {"kind": "confirm", "at": vote(minute, 0)[0]}
        answers += [client.post("/v1/document/corrections", params=key, json=change)]
        answers += [client.get("/v1/document", params=key), client.get("/v1/events", params={"document": key["key"]})]
        formats = ("csv", "popolo", "jsonl", "html", "labelled")
        answers += [client.get("/v1/document/download", params=key | {"format": name}) for name in formats]
    routes = "documents deleted votes events labelled model votes/download?format=csv votes/download?format=popolo"
    answers += [client.get(f"/v1/{route}") for route in routes.split()]
    assert [answer.url for answer in answers if answer.is_error or "segredo" in answer.text] == []


def test_bad_rulings_and_meeting_changes_are_refused_in_words(client, archive):
    one, other, _ = (person["id"] for person in client.get("/v1/people").json())
    meeting = "/v1/document/corrections?key=ata.txt"
    refused = [
        client.post("/v1/people/rulings", json={"kind": "join", "id": one, "other": one}),
        client.post("/v1/people/rulings", json={"kind": "apart", "id": other, "other": "nobody"}),
        client.post("/v1/people/rulings", json={"kind": "split", "id": one, "spellings": []}),
        client.delete("/v1/people/rulings", params={"id": 10**30}),
        client.delete("/v1/privacy/rulings", params={"id": 10**30}),
        client.post("/v1/document/privacy?key=ata.txt", json={"words": "!?", "verdict": "hide"}),
        client.post(meeting, json={"kind": "meeting", "change": {}}),
        client.post(meeting, json={"kind": "meeting", "change": {"date": "2024-02-31"}}),
        client.post(meeting, json={"kind": "meeting", "change": {"attendance": [{"name": "Ana Sá"}] * 2}}),
    ]
    answers = [(answer.status_code, answer.json().get("error", {}).get("code", "other")) for answer in refused]
    assert all(status in (404, 422) and code != "other" for status, code in answers), answers
    assert not (archive.people_rulings() or archive.privacy_rulings() or archive.get("ata.txt").meeting_corrections)
