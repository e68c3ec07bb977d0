"""The record measure gives the figures of its reference implementation, on real results and on damaged ones."""

import copy
import json
import subprocess
import sys
from random import Random

import pytest

from hybrid_ie.labelled import read_gold
from hybrid_ie.scoring.files import score_files

STANCES = ["favor", "against", "abstention", "absent"]
# The larger ones would only add time.
LONGEST = 25_000


@pytest.fixture(scope="module")
def gold(shared_data, tmp_path_factory):
    lines = (shared_data / "minutes/study.jsonl").read_text("utf-8").split("\n")
    minutes = [json.loads(line) for line in lines if line]
    kept = [minute for minute in minutes if len(minute["text"]) < LONGEST or minute["council"] == "Porto"]
    kept[0]["members"][1]["status"] = "unclear"
    return write(tmp_path_factory.mktemp("gold") / "gold.jsonl", kept)


@pytest.fixture(scope="module")
def results(gold, extractor):
    return [extractor.extract(minute.text).model_dump(mode="json") | {"id": minute.id} for minute in read(gold)]


def read(gold):
    return read_gold([gold]).minutes


def write(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def some_name(minute, random):
    member = random.choice(minute.members)
    words = random.choice([member.name, *member.aliases]).split()
    name = " ".join(random.choice([words, words[:1], words[-1:], words[:1] + words[-1:], words[::-1]]))
    group = random.choice([group for vote in minute.votes for group in vote.groups] or ["PS"])
    return random.choice([name, name.upper(), f"a Sra. Vereadora {name}", f"eleitos do {group}", "os restantes", "—"])


def damage_event(event, minute, random):
    def shifted(quote, most):
        start = max(0, quote["start"] + random.randint(-most, most))
        return quote | {"start": start, "end": start + random.choice([5, 40, 500])}

    name = some_name(minute, random)
    voter = {"start": 0, "end": 1, "text": name, "stance": random.choice(STANCES), "inferred": random.random() < 0.2}
    changes = {
        "voting": shifted(event["voting"], random.choice([30, 300, 4000])),
        "subject": random.choice([None, shifted(event["subject"] or event["voting"], 60)]),
        "outcome": random.choice(["approved", "rejected", "other", "unknown"]),
        "kind": random.choice(["matter", "veto", "minutes", "election"]),
        "counts": event["counts"] | {"against": random.choice([0, 1])},
        "follow_on": not event["follow_on"],
        "review": random.choice([[], ["a reason of another system"]]),
        "voters": [
            *(one for one in event["voters"] if random.random() < 0.8),
            voter | {"person": random.choice([None, None, name])},
        ],
    }
    damaged = event | {key: value for key, value in changes.items() if random.random() < 0.25}
    return {key: value for key, value in damaged.items() if key != "kind" or random.random() < 0.9}


def damage(result, minute, random):
    result = copy.deepcopy(result) | {"meetings": []}  # the reference reads only `meeting`
    copies = [event for event in result["events"] for _ in range(random.choice([0, 1, 1, 1, 1, 2]))]
    result["events"] = [damage_event(event, minute, random) for event in copies]
    for attendee in (result["meeting"] or {}).get("attendance", []):
        attendee |= random.choice([{}, {}, {"name": some_name(minute, random)}, {"status": "absent"}])
    if len(result["text"]) < 8000:
        # As if read from a PDF: other offsets, and a path for an id.
        text = "Página 1\n" * random.randint(0, 9) + result["text"].replace(" que ", " q ")
        result |= {"text": text, "id": f"scans/{result['id']}.pdf"}
    return result | ({"meeting": None} if random.random() < 0.1 else {})


@pytest.mark.parametrize("seed", [None, 1, 2, 3, 4])
def test_every_figure_is_the_references(shared_data, gold, results, tmp_path, seed):
    if seed:
        random = Random(seed)
        results = [damage(result, minute, random) for result, minute in zip(results, read(gold), strict=True)]
    path = write(tmp_path / "results.jsonl", results)
    command = [sys.executable, "-B", shared_data.parent / "tools/score_record.py", gold, path, "--errors"]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()
    scored = score_files(gold, path)
    ours = scored.record.councils | {"all": scored.record.overall}
    assert lines[-len(ours) :] == [f"{name}: {json.dumps(figures.model_dump())}" for name, figures in ours.items()]
    wrong_votes = sorted(str(error) for error in scored.errors if error.at is not None)
    assert wrong_votes and wrong_votes == sorted(line for line in lines if "@" in line.partition(":")[0])
