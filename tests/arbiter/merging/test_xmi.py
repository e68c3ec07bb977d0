import json
from io import BytesIO

import pytest
from cassis import load_cas_from_xmi, load_typesystem
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from hybrid_ie.arbiter.merging.report import Finding, Part
from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Event, Result, Voter
from hybrid_ie.output import xmi

TYPES = load_typesystem(xmi.TYPE_SYSTEM.read_text("utf-8"))
characters = st.sampled_from("aã \t\r\n\f\x00\x0b\x1f\x85\u2028\ufffd\uffff<&\"'😀𝔸\u0303") | st.characters(
    codec="utf-8"
)


@st.composite
def results(draw):
    text = draw(st.text(characters, max_size=20))
    edges = map(sorted, draw(st.lists(st.tuples(*[st.integers(0, len(text))] * 2), max_size=4)))
    spans = [Span(start=s, end=e, text=text[s:e], label=text or "X", sources=[f"a{text}"]) for s, e in edges if s < e]
    return Result(id=text, text=text, spans=spans)


def _views(cas):
    return [cas.get_view(sofa.sofaID) for sofa in cas.sofas]


def _restored(view):
    text = list(view.sofa_string)
    for stand_in in view.select("hybrid_ie.StandIn"):
        text[stand_in.begin] = chr(stand_in.original)
    return "".join(text)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(results(), min_size=1, max_size=3))
def test_any_text_loads_back_with_the_same_covered_text(documents):
    xmi.write(documents, written := BytesIO())
    views = _views(load_cas_from_xmi(written.getvalue().decode(), TYPES))
    for document, view in zip(documents, views, strict=True):
        assert _restored(view) == document.text
        loaded = sorted(view.select("hybrid_ie.Span"), key=lambda span: (span.begin, span.end))
        for span, back in zip(sorted(document.spans, key=lambda span: (span.start, span.end)), loaded, strict=True):
            assert (back.begin, back.end) == (span.start, span.end)
            changed = {c for c, other in zip(span.text, back.get_covered_text(), strict=True) if c != other}
            assert all((c < " " and c not in "\t\r\n") or c in "\ufffe\uffff" for c in changed)


def test_the_file_counts_utf16_units_and_holds_the_report(cli, system, tmp_path):
    text = "😀😀\r\nVotou\fcontra o 𝔸PS."
    a, b = system("a", text, ("𝔸PS", "VOTER-AGAINST"), text=text), system("b", text, ("𝔸PS", "VOTER-FAVOR"))
    output = tmp_path / "out.xmi"
    assert cli("combine", a, b, "--strategy", "merge", "--output", output)[0] == 0
    tree = etree.parse(output)
    assert tree.find("{*}Sofa").get("sofaString") == text.replace("\f", "\n")
    assert {(e.get("begin"), e.get("end")) for e in tree.iter("{*}Span", "{*}Part", "{*}Finding")} == {("21", "25")}
    cas = load_cas_from_xmi(output, load_typesystem(tmp_path / "out.typesystem.xml"))
    [finding] = cas.select("hybrid_ie.Finding")
    assert (finding.kind, finding.case, finding.get_covered_text()) == ("conflict", "1c", "𝔸PS")
    parts = [(part.label, part.sources.elements) for part in finding.parts.elements]
    assert parts == [("VOTER-AGAINST", ["a"]), ("VOTER-FAVOR", ["b"])]


def test_extract_gives_the_votes_that_jsonl_does(cli, examples, tmp_path):
    files = [examples / "ata.pdf", tmp_path / "missing.txt", examples / "ata.txt"]
    expected = map(json.loads, cli("extract", *files, "--format", "jsonl")[1].splitlines())
    _, output, errors = cli("extract", *files, "--format", "xmi")
    assert str(xmi.TYPE_SYSTEM) in errors
    for result, view in zip(expected, _views(load_cas_from_xmi(output, TYPES)), strict=True):
        [document] = view.select("hybrid_ie.Document")
        assert (document.id, document.status, _restored(view)) == (result["source"], result["status"], result["text"])
        assert bool(result["events"]) == (result["status"] == "ok")
        for event, back in zip(result["events"], view.select("hybrid_ie.Event"), strict=True):
            assert (back.get_covered_text(), back.outcome) == (event["voting"]["text"], event["outcome"])
            assert (back.action and back.action.begin) == (event["action"] and event["action"]["start"])
            assert json.loads(back.carried or "null") == event["carried"]
            voters = (
                [(voter.begin, voter.stance, voter.inferred) for voter in back.voters.elements] if back.voters else []
            )
            assert voters == [(voter["start"], voter["stance"], voter["inferred"]) for voter in event["voters"]]


@pytest.mark.parametrize("model", [Span, Event, Voter, Finding, Part])
def test_the_type_system_has_a_feature_for_each_field(model):
    features = {feature.name for feature in TYPES.get_type(f"hybrid_ie.{model.__name__}").features}
    assert features == model.model_fields.keys() - {"start", "end", "text", "voting"}


def test_too_much_text_is_refused():
    with pytest.raises(HybridIEError, match="fewer documents"):
        xmi.write([Result(id="a", text="a"), Result(id="b", text="b" * xmi.CHARACTERS)], BytesIO())
