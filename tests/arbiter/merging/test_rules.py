from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie.arbiter import Submission
from hybrid_ie.arbiter.merging.hierarchy import Hierarchy
from hybrid_ie.arbiter.merging.rules import merge
from hybrid_ie.core.document import Span
from hybrid_ie.core.task import Task

TEXT = "Rui Vaz Lobo e a sua terra"
PARENTS = {"CAPITAL": "CITY", "PORT": "CITY", "CITY": "PLACE", "RIVER": "PLACE", "MAYOR": "PERSON", "DATE": None}
LABELS = [*PARENTS, "PLACE", "PERSON", "UNKNOWN"]
HIERARCHY = Hierarchy(
    Task(name="t", description="", labels={name: {"description": "", "parent": up} for name, up in PARENTS.items()})
)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=500)


def merged(systems):
    """`systems` maps each name to its (start, end, label)s."""
    submissions = [
        Submission(member=name, spans=[Span(start=s, end=e, text=TEXT[s:e], label=label) for s, e, label in spans])
        for name, spans in systems.items()
    ]
    return merge("doc", TEXT, submissions, HIERARCHY)


def above(label):
    return [label, *above(PARENTS[label])] if PARENTS.get(label) else [label]


def related(one, other):
    return bool(set(above(one)) & set(above(other)))


def lowest_above(labels):
    return max((c for c in LABELS if all(c in above(label) for label in labels)), key=lambda c: len(above(c)))


def oracle(systems):
    """The rules as the manual words them, on sets of characters, comparing everything with everything."""
    given = {(frozenset(range(s, e)), label, name) for name, spans in systems.items() for s, e, label in spans}

    def peers(chars, label):
        return {each for each in given if each[0] == chars and related(each[1], label)}

    def support(chars, label):
        return len({name for _, _, name in peers(chars, label)})

    leading = {(c, label, name) for c, label, name in given if all(support(c, label) >= support(c, x) for x in LABELS)}
    placed = set()
    for chars, label, _ in leading:
        labels = {each[1] for each in peers(chars, label)}
        placed.add((chars, lowest_above([x for x in labels if not any(x in above(y)[1:] for y in labels)])))
    groups = [{a} for a in placed if not any(a[0] < b[0] and related(a[1], b[1]) for b in placed)]
    while touching := [
        (one, other)
        for one, other in combinations(groups, 2)
        if any(a[0] & b[0] and related(a[1], b[1]) for a in one for b in other)
    ]:
        one, other = touching[0]
        groups = [group for group in groups if group not in (one, other)] + [one | other]
    spans = []
    for group in groups:
        chars, label = frozenset().union(*(a[0] for a in group)), lowest_above([a[1] for a in group])
        inside = [each for each in leading if each[0] <= chars and related(each[1], label)]
        rivals = any(a[1] not in above(b[1]) and b[1] not in above(a[1]) for a in inside for b in inside)
        opposed = any(a[0] == b[0] and not related(a[1], b[1]) for a in inside for b in given)
        spans.append((min(chars), max(chars) + 1, label, sorted({each[2] for each in inside}), rivals or opposed))
    return sorted(spans)


def found(systems):
    return sorted((s.start, s.end, s.label, s.sources, bool(s.doubts)) for s in merged(systems).spans)


# Few places and short spans, so that equal, nested, overlapping and touching spans are all common.
spans = st.builds(
    lambda at, size, label: (at, at + size, label), st.integers(0, 7), st.integers(1, 4), st.sampled_from(LABELS)
)
many_systems = st.dictionaries(st.sampled_from("abcde"), st.lists(spans, max_size=6), min_size=2)


@pytest.mark.parametrize(
    ("case", "kind", "one", "other", "expected"),
    [
        ("1a", "merge", (0, 7, "CITY"), (0, 7, "CITY"), [(0, 7, "CITY")]),
        ("1b", "merge", (0, 7, "PLACE"), (0, 7, "CAPITAL"), [(0, 7, "CAPITAL")]),
        ("1c", "conflict", (0, 7, "RIVER"), (0, 7, "CAPITAL"), [(0, 7, "PLACE")]),
        ("2a", "merge", (4, 7, "CITY"), (0, 12, "CITY"), [(0, 12, "CITY")]),
        ("2b", "merge", (0, 3, "CAPITAL"), (0, 12, "PLACE"), [(0, 12, "PLACE")]),
        ("2b", "conflict", (8, 12, "RIVER"), (0, 12, "CITY"), [(0, 12, "CITY")]),
        ("2c", "overlap", (4, 7, "CITY"), (0, 12, "PERSON"), [(0, 12, "PERSON"), (4, 7, "CITY")]),
        ("3a", "merge", (0, 7, "CITY"), (4, 12, "CITY"), [(0, 12, "CITY")]),
        ("3b", "merge", (0, 7, "CAPITAL"), (4, 12, "CITY"), [(0, 12, "CITY")]),
        ("3b", "conflict", (0, 7, "CAPITAL"), (4, 12, "PORT"), [(0, 12, "CITY")]),
        ("3c", "overlap", (0, 7, "CITY"), (4, 12, "PERSON"), [(0, 7, "CITY"), (4, 12, "PERSON")]),
    ],
)
def test_the_papers_cases(case, kind, one, other, expected):
    result = merged({"a": [one], "b": [other]})
    assert [(span.start, span.end, span.label) for span in result.spans] == expected
    assert all(bool(span.doubts) == (kind == "conflict") for span in result.spans)
    [finding] = result.report
    assert (finding.case, finding.kind, finding.kept) == (case, kind, [label for *_, label in expected])
    assert {(p.start, p.end, p.label, name) for p in finding.parts for name in p.sources} == {
        (*one, "a"),
        (*other, "b"),
    }


def test_unrelated_labels_are_settled_by_a_count_of_distinct_systems():
    result = merged({"a": [(0, 7, "PERSON")], "b": [(0, 7, "MAYOR")], "c": [(0, 7, "DATE")] * 3})
    [span], conflict = result.spans, result.report[-1]
    assert (span.label, span.sources, span.confidence, span.doubts) == (
        "MAYOR",
        ["a", "b"],
        0.6667,
        ["members_disagree"],
    )
    assert (conflict.case, conflict.kind, conflict.kept) == ("1d", "conflict", ["MAYOR"])
    assert [(part.label, part.sources) for part in conflict.parts] == [("DATE", ["c"]), ("MAYOR", ["a", "b"])]


def test_a_tie_keeps_both_in_doubt():
    tied = {"a": [(0, 7, "PERSON")], "b": [(0, 7, "CITY")]}
    assert found(tied) == [(0, 7, "CITY", ["b"], True), (0, 7, "PERSON", ["a"], True)]


def test_spans_that_only_touch_stay_apart():
    result = merged({"a": [(0, 3, "CITY")], "b": [(3, 7, "CITY")]})
    assert (len(result.spans), result.report) == (2, [])


def test_rival_kinds_give_no_kind_and_a_doubt():
    submissions = [
        Submission(member=kind, spans=[Span(start=0, end=3, text="Rui", label="DATE", kind=kind)])
        for kind in ("x", "y")
    ]
    assert merge("doc", TEXT, submissions[:1], HIERARCHY).spans[0].kind == "x"
    [span] = merge("doc", TEXT, submissions, HIERARCHY).spans
    assert (span.kind, span.doubts) == (None, ["members_disagree"])


@seeded
@given(many_systems)
def test_it_agrees_with_the_oracle(systems):
    assert found(systems) == oracle(systems)


@settings(seeded, max_examples=100)
@given(many_systems)
def test_no_order_of_systems_or_spans_changes_the_spans_or_the_report(systems):
    expected = merged(systems)
    for order in permutations(systems):
        assert merged({name: systems[name][::-1] for name in order}) == expected


@seeded
@given(many_systems)
def test_each_span_given_is_kept_or_reported_and_so_is_each_overlap(systems):
    result = merged(systems)
    shown = [*result.spans, *(part for finding in result.report for part in finding.parts)]
    assert all(TEXT[quote.start : quote.end] == quote.text for quote in [*shown, *result.report])
    traced = {(span.start, span.end, span.label, name) for span in shown for name in span.sources}
    assert {(*span, name) for name, spans in systems.items() for span in spans} <= traced
    overlapping = [(a, b) for a, b in combinations(result.spans, 2) if a.overlaps(b)]
    assert not any(related(a.label, b.label) for a, b in overlapping)
    assert len(overlapping) == sum(finding.kind == "overlap" for finding in result.report)
