import re
from random import Random

import pytest

from hybrid_ie.core.task import Task
from hybrid_ie.corpus import generate, style_names
from hybrid_ie.corpus.expansion import Expansion, Run
from hybrid_ie.corpus.grammar import read_rules
from hybrid_ie.labelled import read_examples
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select


@pytest.fixture(scope="module")
def items():
    return list(generate(3000, seed=5))


def rules_of(tmp_path, text):
    (tmp_path / "style.txt").write_text(text, encoding="utf-8")
    return read_rules(tmp_path / "style.txt")


def test_bindings_filters_and_inherited_labels(tmp_path):
    rules = rules_of(tmp_path, "@item\n{m#1|bare|upper}\\naprovad{m#1|art} {who>X}\n@m\na <ata|ata>\n@who\npor [* Rui]")
    assert Expansion(rules, Random(0)).expand("item") == [Run("ATA\naprovada por "), Run("Rui", "X")]


def test_a_fault_in_a_style_names_its_line(tmp_path):
    with pytest.raises(ValueError, match=r"style\.txt, line 2: a bracket is not closed"):
        rules_of(tmp_path, "@item\n[VOTING aprovada")


def test_a_seed_gives_the_same_items(items):
    assert list(generate(20, seed=5)) == items[:20] != list(generate(20, seed=6))


def test_every_style_and_label_occurs_with_true_offsets(items):
    labels = Task.load().labels
    missing = set(style_names()) - {item.domain for item in items}
    items = [*items, *(item for style in sorted(missing) for item in generate(10, 5, [style]))]
    assert {span.label for item in items for span in item.spans} == set(labels)
    for item in items:
        for span in item.spans:
            assert item.text[span.start : span.end] == span.text
            assert span.kind in (labels[span.label].kinds or [None])


def test_the_selector_keeps_what_is_labelled(items):
    selection, kept = Task.load().selection, []
    for item in items[:1000]:
        selected = select(cut_passages(item), selection)
        kept += [any(passage.locate(span) for passage in selected) for span in item.spans if span.label == "VOTING"]
    assert sum(kept) / len(kept) > 0.995


def test_no_real_passage_is_copied(items, shared_data):
    def runs(examples):
        # Legal citations and stock formulas are shared by all minutes; sixteen words without a number are neither.
        for example in examples:
            for stretch in re.split(r"\d+", example.text.lower()):
                words = re.findall(r"\w+", stretch)
                yield from (tuple(words[at : at + 16]) for at in range(len(words) - 15))

    real = read_examples([shared_data / "votie/segments.jsonl", shared_data / "citilink"])
    assert not set(runs(items)) & set(runs(real))
