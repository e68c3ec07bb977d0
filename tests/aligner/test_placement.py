import json
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie.members.llm.aligner import Claim, align


def marked(text, *events):
    """The text with each placed quote as [LABEL+event:quote], and the quotes dropped."""
    claims = [
        [Claim(label, quote, str(number), loose=label == "S") for label, quote in event]
        for number, event in enumerate(events, 1)
    ]
    alignment = align(text, claims, "V")
    for claim, (start, end, _) in reversed(alignment.placed):
        text = f"{text[:start]}[{claim.label}{claim.kind}:{text[start:end]}]{text[end:]}"
    return text, [claim.text for claim, _ in alignment.dropped]


def test_a_voter_is_placed_at_the_vote_not_in_the_debate():
    text = "Falou Rui Melo. Aprovada, com o voto contra, como já anunciara no debate, de Rui Melo. Rui Melo saiu."
    assert "debate, de [N1:Rui Melo]." in marked(text, [("V", "Aprovada"), ("N", "Rui Melo")])[0]


def test_a_recalled_vote_is_passed_over():
    text = "Em março a Câmara deliberou abrir concurso. Hoje a Câmara deliberou, por maioria, adjudicar a obra."
    assert marked(text, [("V", "deliberou"), ("F", "a Câmara"), ("C", "por maioria")])[0] == (
        "Em março a Câmara deliberou abrir concurso. "
        "Hoje [F1:a Câmara] [V1:deliberou], [C1:por maioria], adjudicar a obra."
    )


def test_events_given_out_of_order_find_their_own_words():
    text = "Deliberou aprovar a taxa por maioria. Deliberou aprovar o novo plano de obras por maioria."
    second, first = ([("V", "Deliberou"), ("S", name), ("C", "por maioria")] for name in ("novo plano", "taxa"))
    assert marked(text, second, first)[0] == (
        "[V2:Deliberou] aprovar a [S2:taxa] [C2:por maioria]. "
        "[V1:Deliberou] aprovar o [S1:novo plano] de obras [C1:por maioria]."
    )


def test_two_events_never_share_a_voting_word_and_the_spare_one_names_nobody():
    event = [("V", "deliberou"), ("N", "PS")]
    assert marked("O PS falou. A Câmara deliberou, contra o PS.", event, event) == (
        "O PS falou. A Câmara [V1:deliberou], contra o [N1:PS].",
        ["deliberou", "PS"],
    )


def test_a_name_in_the_sentence_of_another_vote_is_taken_only_nearby_and_with_doubt():
    text = "Aprovada a taxa, presente Eva Luz. Rejeitado o plano."
    events = [[Claim("V", "Aprovada")], [Claim("V", "Rejeitado"), Claim("N", "Eva Luz")]]
    assert [(claim.event, claim.likelihood) for claim, _ in align(text, events, "V").placed] == [
        (0, 1),
        (1, 0.5),
        (1, 1),
    ]
    far = text.replace(". ", ". " + "Houve debate. " * 200)
    assert [claim.text for claim, _ in align(far, events, "V").dropped] == ["Eva Luz"]
    assert marked(text, [("V", "Aprovada")], [("V", "Chumbado"), ("N", "Eva Luz")])[1] == ["Chumbado", "Eva Luz"]


def test_one_party_with_two_stances_keeps_the_order_given():
    text = "Com dois a favor do PS e um contra do PS, foi aprovada."
    assert marked(text, [("V", "aprovada"), ("F", "do PS"), ("N", "do PS")])[0] == (
        "Com dois a favor [F1:do PS] e um contra [N1:do PS], foi [V1:aprovada]."
    )


def test_a_short_name_leaves_the_long_one_its_place():
    text = "Aprovada, contra Ana Luz e com a abstenção de Luz."
    assert marked(text, [("V", "Aprovada"), ("A", "Luz"), ("N", "Ana Luz")])[0] == (
        "[V1:Aprovada], contra [N1:Ana Luz] e com a abstenção de [A1:Luz]."
    )


def test_thousands_of_equal_votes_each_get_their_own_words():
    sentence = "A Câmara deliberou, por maioria, aprovar a ata. "
    event = [Claim("V", "deliberou"), Claim("C", "por maioria"), Claim("S", "ata", loose=True)]
    events = [[claim._replace(kind=str(number)) for claim in event] for number in range(2000)]
    placed = align(sentence * 2000, events, "V").placed
    assert len(placed) == 6000
    assert all(match.start // len(sentence) == int(claim.kind) for claim, match in placed)


WORDS = st.sampled_from(["PS", "PSD", "ps", "do", "votou", "é", "e", "1", "12", "S"])
QUOTES = st.lists(WORDS, min_size=1, max_size=3)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(WORDS, max_size=12), QUOTES)
def test_a_quote_is_placed_exactly_when_some_run_of_words_spells_it(words, quote):
    def spelling(run):
        return "".join(f"{word}|" if word.isdigit() else word.lower().replace("é", "e") for word in run)

    runs = [words[first:stop] for first in range(len(words)) for stop in range(first + 1, len(words) + 1)]
    spelt = [run for run in runs if spelling(run) == spelling(quote)]
    text = " ".join(words)
    found = [text[match.start : match.end].split() for _, match in align(text, [[Claim("X", " ".join(quote))]]).placed]
    assert bool(found) == bool(spelt)
    assert all(run in spelt for run in found)


PIECES = st.lists(WORDS | st.sampled_from([" ", " ", ". ", "…", "(", "\n", "***"]) | st.text(max_size=2), max_size=25)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(PIECES, st.data(), st.sampled_from(["V", None]))
def test_every_quote_is_placed_apart_or_reported(pieces, data, anchor):
    text, edge = "".join(pieces), st.integers(0, len(pieces))
    quotes = st.builds(lambda a, b, c: "".join(pieces[a:b] + pieces[b + 1 : c]), edge, edge, edge)
    claims = st.builds(lambda *fields: Claim(*fields), st.sampled_from("VSN"), quotes, st.none(), st.booleans())
    events = data.draw(st.lists(st.lists(claims, max_size=4, unique_by=lambda claim: claim[:2]), max_size=4))
    alignment = align(text, events, anchor)
    assert len(alignment.placed) + len(alignment.borrowed) + len(alignment.dropped) == sum(map(len, events))
    assert all(0 <= start < end <= len(text) for _, (start, end, _) in alignment.placed)
    assert all(first.match.end <= second.match.start for first, second in pairwise(alignment.placed))
    for _, (start, end, _) in alignment.placed:
        assert not any(re.fullmatch("[A-Za-z]{2}", text[max(0, edge - 1) : edge + 1]) for edge in (start, end))


def test_disturbed_real_spans_return_and_near_misses_are_dropped(shared_data):
    benchmark = Path(__file__).parents[2] / "benchmarks" / "aligner.py"
    command = [sys.executable, benchmark, shared_data / "votie" / "segments.jsonl", "--alone"]
    right = json.loads(subprocess.check_output(command))["hybrid-ie"]["percent_right"]
    assert right["disturbed"] >= 97
    assert right["near misses"] >= 99
