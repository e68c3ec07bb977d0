"""What holds of any result, with the bundled model. The view's and the passages' own properties are in tests/text."""

import io
import os
import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie import Extractor
from hybrid_ie.core.document import Document
from hybrid_ie.corpus import generate
from hybrid_ie.output import FORMATS, write_results

MINUTE = (Path(__file__).parents[2] / "examples/ata.txt").read_text(encoding="utf-8")
OPENING = MINUTE[: MINUTE.index("Secretariou")]
VOTES = [line for line in MINUTE.splitlines() if re.search("deliberou|rejeitada", line)]
ODD = [*"\0\f\n\r\t\xa0\xad\u2028\u0303\ufeff\ud83d²٣İßﬁ🗳(),:;.“-", "</s>", "-\n", "9" * 4400, "31/02/0000", "PONTO 2"]
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(ODD) | st.text(max_size=3)), max_size=8)


def quotes(value):
    if isinstance(value, dict):
        yield from [value] if {"start", "end", "text"} <= value.keys() else []
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from quotes(each)


@settings(max_examples=60 * int(os.environ.get("FUZZ", 1)), derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["", OPENING]), st.sampled_from(VOTES), edits, st.sampled_from(["NFC", "NFD"]))
def test_every_quote_is_the_text_at_its_offsets_and_can_be_written(extractor, opening, vote, edits, form):
    text = unicodedata.normalize(form, opening + vote)
    for place, length, typed in edits:
        at = int(place * len(text))
        text = text[:at] + typed + text[at + length :]
    result = extractor.extract(text)
    assert (result.status, result.text) == ("ok", re.sub("[\ud800-\udfff]", "\ufffd", text))
    assert all(result.text[quote["start"] : quote["end"]] == quote["text"] for quote in quotes(result.model_dump()))
    for name in FORMATS:
        write_results([result], name, io.BytesIO())


@pytest.fixture(scope="module")
def alone(extractor):
    documents = [Document(id=item.id, text=item.text) for item in generate(12, seed=5)]
    pairs = [(document, extractor.extract(document)) for document in documents]
    assert sum(bool(result.events) for _, result in pairs) > 5
    return pairs


@pytest.mark.parametrize("threads", [1, 7])
def test_a_result_depends_on_no_batch_order_or_thread_count(alone, threads, monkeypatch):
    monkeypatch.setenv("HYBRID_IE_CORES", str(threads))
    extractor = Extractor.load()
    documents, expected = zip(*Random(threads).choices(alone, k=12), strict=True)
    assert tuple(extractor.extract_all(documents)) == expected
    with ThreadPoolExecutor(threads) as pool:
        assert tuple(pool.map(extractor.extract, documents)) == expected
