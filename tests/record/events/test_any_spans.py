"""Whatever a member marks, assembly gives events whose quotes are true."""

import re
from random import Random

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.task import Task
from hybrid_ie.corpus import generate
from hybrid_ie.members.linker import link_spans
from hybrid_ie.record.events import assemble_events
from hybrid_ie.text.passages import cut_passages


def test_random_spans_give_true_quotes():
    random, task = Random(0), Task.load()
    labels = [*task.labels, *task.frame.slots, "VOTING"]
    for item in generate(300, seed=9):
        edges = [edge.start() for edge in re.finditer(r"\b", item.text)]
        spans = [span for span in item.spans if random.random() < 0.7]
        for _ in range(8):
            at = random.randrange(len(edges) - 1)
            start, end = edges[at], edges[min(at + random.randint(1, 7), len(edges) - 1)]
            place = {"start": start, "end": end, "text": item.text[start:end]}
            spans.append(Span(**place, label=random.choice(labels), confidence=random.random()))
        passages = cut_passages(item)
        for event in assemble_events(passages, link_spans(spans, passages, task)):
            fields = [*dict(event).values(), *event.voters, *(voter.reason for voter in event.voters)]
            for quote in (field for field in fields if isinstance(field, Quote)):
                assert item.text[quote.start : quote.end] == quote.text != ""
