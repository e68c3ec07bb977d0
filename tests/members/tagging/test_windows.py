import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from hybrid_ie.members.encoder.pieces import CAPITALS, cut_pieces
from hybrid_ie.members.encoder.windows import Windowing, cut_windows, stitch
from hybrid_ie.members.model import BUNDLED

TOKENIZER = Tokenizer.from_file(str(BUNDLED / "encoder/tokenizer.json"))
words = st.sampled_from(["a", "Câmara", "DELIBEROU,", "n.º", "1:", "🗳", "\n", "x" * 90, "Quintãs"])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(words, min_size=1, max_size=300), st.integers(0, 30), st.integers(0, 30))
def test_windows_fit_and_every_word_gets_its_own_scores(text, overlap, heading):
    pieces = cut_pieces(TOKENIZER, " ".join(["ata", *text]))
    windows = cut_windows(pieces, Windowing(length=110, overlap=overlap, heading=heading), 0, 2)
    assert all(len(window.ids) <= 110 and window.heading == windows[0].heading for window in windows)
    rows = [np.column_stack([[*window.heading, *window.body], window.ids[window.word_starts]]) for window in windows]
    expected = np.column_stack([range(pieces.word_count), pieces.ids[pieces.word_starts[:-1]]])
    assert (stitch(windows, rows, 1) == expected).all()


def test_capitals_read_as_lower_case_with_a_flag():
    loud, quiet = (cut_pieces(TOKENIZER, text) for text in ("FOI APROVADA", "foi aprovada"))
    assert (loud.ids == quiet.ids).all()
    assert (loud.shapes & CAPITALS).all() and not (quiet.shapes & CAPITALS).any()


@pytest.mark.parametrize("name", ["Wojciech Żółć", "Ñuño Øyvind", "Yúri Kwame d'Àvila", "Ștefan Müller-Quintãs"])
def test_the_cut_vocabulary_spells_any_latin_name(name):
    assert TOKENIZER.decode(cut_pieces(TOKENIZER, name).ids.tolist()) == name
