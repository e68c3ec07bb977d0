"""The README shows what the program prints, and the manual's links lead somewhere."""

import re
from pathlib import Path

import pytest

from hybrid_ie.cli import main
from hybrid_ie.output import table

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
README_TERMINAL_WIDTH = 110


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_shows_real_output(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(table, "_WIDTH_OFF_SCREEN", README_TERMINAL_WIDTH)
    heading, vote = re.search(r"```text\n(.*?\n)(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S).groups()

    assert main(["extract", "examples/ata.pdf"]) == 0

    printed = re.sub(r" +$", "", capsys.readouterr().out, flags=re.M)
    assert "8 votes" in printed
    assert heading in printed
    assert f"\n\n{vote}\n" in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_a_heading(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
