import json
from itertools import permutations

import pytest

TEXT = "Votou contra a Vereadora Inês Brandão & o PS."
MERGE = ("--strategy", "merge")
FILES = {
    "ata.txt": TEXT,
    "ata.html": "<html><title>Ata</title><p>Votou <b>contra</b> a Vereadora In&ecirc;s Brandão &amp; o PS.</p></html>",
    "ata.xml": "<ata><p>Votou <b>contra</b> a Vereadora In&#234;s Brandão &amp; o PS.</p></ata>",
}


def _spans(output):
    return [(span["text"], span["label"], span["sources"]) for span in json.loads(output)["spans"]]


def test_it_needs_no_option_and_never_picks_between_two_stances(cli, system):
    files = [
        system("a", TEXT, ("Inês Brandão", "VOTER-AGAINST"), ("PS", "VOTER-AGAINST"), text=TEXT),
        system("b", TEXT, ("Vereadora Inês", "VOTER-AGAINST"), ("PS", "VOTER-FAVOR")),
        system("c", TEXT, ("PS", "VOTER-AGAINST"), ("Inês", "PER")),
    ]
    [(status, output, errors)] = {cli("combine", *order, *MERGE) for order in permutations(files)}
    assert status == 0
    assert _spans(output) == [
        ("Vereadora Inês Brandão", "VOTER-AGAINST", ["a", "b"]),
        ("Inês", "PER", ["c"]),
        ("PS", "VOTER", ["a", "b", "c"]),
    ]
    assert "1 'PER'" in errors
    assert "merges 1, overlaps 1, conflicts 1" in errors


def test_the_order_of_documents_does_not_follow_that_of_the_systems(cli, system):
    a, b = (system(name, TEXT, ("PS", "VOTER-FAVOR"), id=name, text=TEXT) for name in "ab")
    assert cli("combine", a, b, *MERGE) == cli("combine", b, a, *MERGE)


@pytest.mark.parametrize("strategy", ["merge", "majority"])
def test_the_table_maps_each_systems_labels(cli, system, tmp_path, strategy):
    table = tmp_path / "mapping.yaml"
    table.write_text(
        '"*": {NO_VOTE: VOTER-ABSENT, MISC: null}\n2024: {NO_VOTE: VOTER-AGAINST}\nb: {7: VOTER-AGAINST}\nz: {}'
    )
    a = system("2024", TEXT, ("PS", "NO_VOTE"), ("Votou", "MISC"), text=TEXT)
    b = system("b", TEXT, ("PS", "7"), ("Votou", "MISC"))
    _, output, errors = cli("combine", a, b, "--strategy", strategy, "--mapping", table)
    assert _spans(output) == [("PS", "VOTER-AGAINST", ["2024", "b"])]
    assert "table for 'z' is not used" in errors


@pytest.mark.parametrize("name", FILES)
def test_text_html_and_xml_give_the_same_spans(cli, system, tmp_path, name):
    (tmp_path / name).write_text(FILES[name], encoding="utf-8")
    a, b = system("a", TEXT, ("Vereadora Inês", "VOTER")), system("b", TEXT, ("Inês Brandão", "VOTER-AGAINST"))
    _, output, _ = cli("combine", a, b, *MERGE, "--texts", tmp_path / name)
    assert _spans(output) == [("Vereadora Inês Brandão", "VOTER", ["a", "b"])]


def test_offsets_may_count_the_markup(cli, system, tmp_path):
    (page := tmp_path / "ata.html").write_text(source := FILES["ata.html"], encoding="utf-8")
    _, output, _ = cli("combine", system("a", source, ("PS", "VOTER")), *MERGE, "--texts", page, "--with-markup")
    assert (json.loads(output)["text"], _spans(output)) == (source, [("PS", "VOTER", ["a"])])


def test_ids_name_the_files_of_a_folder(cli, system, tmp_path):
    (folder := tmp_path / "atas").mkdir()
    for name, content in FILES.items():
        (folder / name).write_text(content, encoding="utf-8")
    (folder / "outra.txt").write_text(TEXT, encoding="utf-8")
    ids = ["ata.html", "atas/ata.xml", str(folder / "ata.txt"), "outra"]
    files = [system(f"s{at}", TEXT, ("PS", "VOTER"), id=id) for at, id in enumerate(ids)]
    lines = map(json.loads, cli("combine", *files, *MERGE, "--texts", folder)[1].splitlines())
    assert [(line["id"], line["text"]) for line in lines] == [(id, TEXT) for id in ids]
    assert "fits both" in cli("combine", system("a", TEXT, id="ata"), *MERGE, "--texts", folder)[2]
    assert "no file holds" in cli("combine", system("a", TEXT, id="nada"), *MERGE, "--texts", folder)[2]


@pytest.mark.parametrize(
    ("option", "name", "content", "message"),
    [
        ("--mapping", "m.yaml", "a: {PER: PERSON}", "which the task lacks"),
        ("--mapping", "m.yaml", "PER: VOTER", "PER"),
        ("--texts", "t.xml", "<ata><p>aberta</ata>", "corrupt markup"),
        ("--texts", "t.txt", "outro texto", "differs"),
        ("--task", "t.yaml", "{name: t, description: t, labels: {A: {description: a, parent: A}}}", "ancestor"),
    ],
)
def test_bad_input_is_refused_before_any_output(cli, system, tmp_path, option, name, content, message):
    (tmp_path / name).write_text(content)
    status, output, errors = cli("combine", system("a", TEXT, text=TEXT), *MERGE, option, tmp_path / name)
    assert (status, output) == (2, "")
    assert message in errors


def test_the_output_never_replaces_an_input(cli, system):
    before = (path := system("a", TEXT, text=TEXT)).read_bytes()
    assert cli("combine", path, *MERGE, "--output", path)[0] == 2
    assert path.read_bytes() == before
