"""The manual's walk-through: its own commands, with the bundled model, and the answers that it states."""

import json
import re
import shlex
from pathlib import Path

from hybrid_ie.cli import main

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/walkthrough.md").read_text("utf-8")


def test_it_gives_the_answers_that_it_states(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    extract, people, bill_18, bill_21, attendance, agreement, queue = re.findall(r"^hybrid-ie (.+)", MANUAL, re.M)

    def run(command):
        assert main([str(tmp_path / word) if word == "votos.db" else word for word in shlex.split(command)]) == 0
        return capsys.readouterr().out

    def rows(command):
        return [json.loads(line) for line in run(f"{command} --format jsonl").splitlines()]

    def outline(history):
        """Without the subjects, whose last word is the model's choice."""
        return re.findall(r"^\S.*|^  \d[^:]*", history, re.M)

    run(extract)
    members = {person["name"]: person for person in rows(people)}
    assert len(members) == 7
    assert {person["municipality"] for person in members.values()} == {"Serra do Ipê"}
    assert "Edmilsom Prates da Rocha" in str(members["Edmilson Prates da Rocha"]["spellings"])

    assert outline(run(bill_18)) == [
        "Projeto de Lei 18/2025 (Serra do Ipê, Câmara Municipal). Rejected.",
        "  2025-04-07  procedure, other",
        "  2025-04-14  amendment, approved",
        "  2025-04-14  final vote, rejected",
    ]
    assert outline(run(bill_21)) == outline(re.search(r"```text\n(.*?)```", MANUAL, re.S)[1])

    seats = rows(attendance)
    absences = {row["name"]: row["absent"] for row in seats if row["absent"]}
    assert absences == {"Renata Couto Valadares": 1, "Wagner Luiz Siqueira": 1}
    assert {row["name"]: row["chaired"] for row in seats if row["chaired"]} == {"Otávio Brandão Leme": 4}

    pairs = {(row["name"], row["other"]): (row["same"], row["shared"]) for row in rows(agreement)}
    assert pairs["Joaquim Teles Barroso", "Renata Couto Valadares"] == (3, 3)
    assert pairs["Edmilson Prates da Rocha", "Joaquim Teles Barroso"] == (0, 4)

    assert "contested_vote" in rows(queue)[0]["reasons"]
