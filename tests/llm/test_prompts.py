"""What the model is sent, and what is made of its reply."""

import json
from math import exp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie import HybridIEError
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.members.llm.aligner import align
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.gold import gold_events, gold_labels
from hybrid_ie.members.llm.likelihoods import quote_likelihoods, respelled
from hybrid_ie.members.llm.prompt import PROMPTS
from hybrid_ie.members.llm.splitting import halves
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select


def example(domain, verb, subject):
    text = f"A Junta deliberou {verb} a {subject}."
    spans = [
        Span(start=text.index(quote), end=text.index(quote) + len(quote), text=quote, label=label)
        for quote, label in (("deliberou", "VOTING"), (subject, "SUBJECT"))
    ]
    spans[0].kind = "rejected" if verb == "indeferir" else "approved"
    return Example(id=subject, text=text, domain=domain, meeting=domain, spans=spans, annotated={"VOTING", "SUBJECT"})


POOL = [
    example("Alfa", "aprovar", "limpeza do cemitério velho"),
    example("Beta", "indeferir", "ampliação do cemitério"),
    example("Gama", "aprovar", "festa"),
]
QUERY = "A Junta deliberou adiar a ampliação do cemitério velho."


def shown(stand_in):
    return [
        json.loads(m["content"])["events"][0] for m in stand_in.requests[-1]["messages"] if m["role"] == "assistant"
    ]


def test_the_request_is_greedy_and_constrained_with_the_fixed_part_first(member, stand_in, passages, minute):
    member(shots=4).read(passages(minute))
    assert len({body["messages"][0]["content"] for body in stand_in.requests}) == 1
    body = stand_in.requests[0]
    assert [message["role"] for message in body["messages"]] == ["system", *["user", "assistant"] * 4, "user"]
    schema = body["response_format"]["json_schema"]["schema"]
    assert body["temperature"] == 0 and "Length" not in json.dumps(schema)
    assert schema["$defs"]["Voters"]["properties"]["stance"]["enum"] == ["favor", "against", "abstention", "absent"]
    assert schema["$defs"]["Event"]["required"] == list(schema["$defs"]["Event"]["properties"])


def test_the_most_alike_demonstration_comes_last_and_shows_only_what_is_annotated(member, stand_in, passages):
    member(POOL, shots=2).read(passages(QUERY))
    assert shown(stand_in) == [
        {"voting": "deliberou", "subject": "limpeza do cemitério velho", "outcome": "approved"},
        {"voting": "deliberou", "subject": "ampliação do cemitério", "outcome": "rejected"},
    ]


@pytest.mark.parametrize(
    ("text", "given"),
    [(QUERY, {"exclude_domains": ["beta"]}), (QUERY, {"exclude_own_domain": True}), (POOL[1].text, {})],
)
def test_no_demonstration_is_held_out_or_the_passage_itself(member, stand_in, passages, text, given):
    member(POOL, shots=3, **given).read(passages(text, domain="Beta"))
    assert {event["subject"] for event in shown(stand_in)} == {"limpeza do cemitério velho", "festa"}


def test_each_invented_demonstration_is_a_valid_reply_that_aligns(task):
    form, pool = Form(task), read_examples([PROMPTS / "voting_demonstrations.jsonl"], task)
    assert {span.label for one in pool for span in one.spans} == set(task.labels)
    for one in pool:
        for passage in select(cut_passages(one), task.selection):
            events = [form.event(claims, gold_labels(one, task)) for claims in gold_events(one, passage, task)]
            valid = form.reply.model_validate({"events": events}).model_dump()["events"]
            alignment = align(passage.text, [form.claims(event) for event in valid], task.anchor)
            assert not alignment.dropped and all(list(event) == list(valid[0]) for event in events)


def test_a_task_file_is_all_that_another_label_set_needs(stand_in, passages):
    labels = {"PESSOA": {"description": "Someone's name."}, "LOCAL": {"description": "A place."}}
    task = Task(name="names", description="Find names.", labels=labels)
    quotes = [("Lima", "PESSOA"), ("Lima", "LOCAL"), ("Lima", "PESSOA")]
    stand_in.fail_first(json.dumps({"events": [{"spans": [{"text": t, "label": label} for t, label in quotes]}]}))
    reading = LLMMember(LLMSettings(url=stand_in.url), task).read(passages("Lima foi a Lima, disse Lima."))
    assert [(span.start, span.label) for span in reading.spans] == [(0, "PESSOA"), (11, "LOCAL"), (23, "PESSOA")]
    assert "- LOCAL: A place." in stand_in.requests[0]["messages"][0]["content"]


def test_a_prompt_file_is_read_as_people_save_it_and_checked(member, tmp_path):
    path = tmp_path / "prompt.txt"
    path.write_text("Votações em R$ {a}:\r\n{{ task }}\r\n", encoding="utf-16", newline="")
    assert member(prompt=path).prompt.instructions.startswith("Votações em R$ {a}:\nVotes that")
    path.write_text("{{lables}}")
    with pytest.raises(HybridIEError, match="no placeholder 'lables'"):
        member(prompt=path)


def test_confidence_takes_in_the_quotes_tokens_and_its_stance(member, stand_in, passages, minute):
    tokens = [('{"voting":"', 0), ("apro", -0.2), ('vada","voters":[{"text":"', -0.4), ("Rui", -0.1)]
    tokens += [('","stance":"', 0), ("again", -0.5), ("st", -0.1), ('"}],"outcome":"', 0), ("other", -3), ('"}', 0)]
    assert quote_likelihoods(tokens, ["outcome"]) == pytest.approx(
        {"aprovada": exp(-0.3), "Rui": exp(-0.7), "#0.outcome": exp(-3)}, abs=1e-4
    )
    stand_in.logprob = lambda token: -0.5
    assert member().read(passages(minute)).spans[0].confidence == pytest.approx(exp(-0.5), abs=1e-4)


@pytest.mark.parametrize("broken", [["\ufffd", "\ufffd"], ["", "ê"], ["", ""]])
def test_tokens_with_broken_characters_still_count(broken):
    tokens = [
        ('{"name":"', 0),
        *((token, -1) for token in ["In", *broken, "s"]),
        ('","voting":"', 0),
        ("não", -2),
        ('"}', 0),
    ]
    found = quote_likelihoods(respelled(tokens, '{"name":"Inês","voting":"não"}'))
    assert found == pytest.approx({"Inês": exp(-1), "não": exp(-2)}, abs=1e-4)


def test_a_long_passage_is_split_and_no_vote_is_lost(member, stand_in, passages):
    stand_in.context = 1400
    votes = [
        f"{'O assunto foi debatido. ' * 30}Mais deliberou aprovar a obra número {number}. " for number in range(20)
    ]
    reading = member(shots=4).read(passages("".join(votes)))
    assert [span.text for span in reading.spans] == [q for n in range(20) for q in ("deliberou", f"obra número {n}")]
    assert not reading.failures


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Aprovada. ", "a casa " * 90, "\n\n", "x" * 300, "Foi dito. "]), min_size=1))
def test_halves_are_shorter_and_lose_nothing(task, passages, pieces):
    def covered(passage):
        return {at for start, end in passage.kept for at in range(start, end)}

    for passage in select(passages("".join(pieces)), task.selection):
        parts = halves(passage)
        assert bool(parts) == (len(passage.text) >= 240)
        assert not parts or covered(parts[0]) | covered(parts[1]) == covered(passage)
        assert all(0 < len(part.text) < len(passage.text) for part in parts)
