import gzip
import sys
from collections import defaultdict
from types import SimpleNamespace

import pytest
import torch
from pydantic import ValidationError
from torch import nn

from hybrid_ie import HybridIEError
from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig, embedding_class
from hybrid_ie.members.bilstm.words import Words

TEXT = Words("A Câmara deliberou, por unanimidade, aprovar 25 €.")
VECTORS = "câmara 1 2\nA 3 4\n. . . 9 9\na 5 6\n00 7 8\n"


def build(texts=(), **settings):
    return embedding_class(settings["kind"]).build(EmbeddingConfig(**settings), texts).eval().requires_grad_(False)


@pytest.mark.parametrize("text", ["", "\n", "Sim.", "Uma frase curta. " * 1500, "sem fim " * 2500 + "\nFim."])
def test_blocks_hold_each_word_once(text):
    blocks = Words(text).blocks()
    assert [word for block in blocks for word in block.written] == Words(text).written
    assert all(0 < len(block.places) <= 2000 for block in blocks)


def test_runs_end_between_sentences():
    words = Words("Um dois três. Quatro cinco. Seis sete oito.")
    assert [" ".join(words.written[run]) for run in words.runs(8)] == [
        "Um dois três . Quatro cinco .",
        "Seis sete oito .",
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", VECTORS.encode()),
        ("fasttext.vec", ("5 2\n" + VECTORS.replace("\n", " \n")).encode()),
        ("fasttext.vec.gz", gzip.compress(f"5 2\n{VECTORS}".encode(), mtime=0)),
        ("windows.txt", f"5 2\n{VECTORS}\n".replace("\n", "\r\n").replace("â", "a\u0302").encode("utf-8-sig")),
    ],
)
def test_word_vectors_are_read_as_they_are_published(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    words = Words("A Câmara vota a 25")
    assert build(kind="vectors", source=str(path)).rows(words).tolist() == [[3, 4], [1, 2], [0, 0], [5, 6], [7, 8]]
    assert build(kind="vectors", source=str(path), limit=2).rows(words)[3:].count_nonzero() == 0


@pytest.mark.parametrize("content", [b"", b"\xba\x16\x4f\x2f\x0c\x00", b"a 1 2\nb 1\n", b"a 1 nan\n", b"um\ndois\n"])
def test_a_file_that_holds_no_vectors_is_refused(tmp_path, content):
    (path := tmp_path / "cc.pt.300.bin").write_bytes(content)
    with pytest.raises(HybridIEError, match=r"not its \.bin"):
        build(kind="vectors", source=str(path))


def test_vectors_trained_here_put_like_words_together_and_say_so(capsys):
    text = Words(
        "O vereador votou contra. O presidente votou contra. Em março houve sessão. Em abril houve sessão. " * 5
    )
    member, mayor, march = build([text], kind="vectors").rows(Words("vereador presidente março")).float()
    assert member @ mayor > member @ march + 0.3
    assert "trained on the training text" in capsys.readouterr().err


@pytest.fixture
def flair_file(tmp_path, monkeypatch):
    """Writes what `LanguageModel.save` of Flair 0.15 writes."""
    kind = type("Dictionary", (), {"__module__": "flair.data"})
    module = SimpleNamespace(Dictionary=kind)
    monkeypatch.setitem(sys.modules, "flair", SimpleNamespace(data=module))
    monkeypatch.setitem(sys.modules, "flair.data", module)

    def write(forward=True, zipped=True, **more):
        characters, dictionary = ["<unk>", *sorted(set(TEXT.text + "\n") - {"€"})], kind()
        dictionary.idx2item = [character.encode() for character in characters]
        dictionary.item2idx = {item: at for at, item in enumerate(dictionary.idx2item)}
        dictionary.item2idx_not_encoded = ids = defaultdict(int, {item: at for at, item in enumerate(characters)})
        model = nn.ModuleDict(
            {
                "encoder": nn.Embedding(len(characters), 4),
                "rnn": nn.LSTM(4, 6),
                "proj": nn.Linear(6, 5),
                "decoder": nn.Linear(5, len(characters)),
            }
        )
        sizes = {"hidden_size": 6, "nlayers": 1, "embedding_size": 4, "nout": 5, "dropout": 0.1}
        stored = {"state_dict": model.state_dict(), "dictionary": dictionary, "is_forward_lm": forward, **sizes, **more}
        torch.save(stored, tmp_path / "lm.pt", pickle_protocol=4, _use_new_zipfile_serialization=zipped)

        def state_after(text):
            return model.proj(model.rnn(model.encoder(torch.tensor([ids[character] for character in text])))[0][-1])

        return str(tmp_path / "lm.pt"), state_after

    return write


@pytest.mark.parametrize("zipped", [True, False])
@pytest.mark.parametrize("forward", [True, False])
def test_a_flair_file_gives_the_state_just_past_each_word(flair_file, forward, zipped):
    path, state_after = flair_file(forward, zipped)
    words = TEXT.written
    read = [" ".join(words[: at + 1]) if forward else " ".join(words[at:])[::-1] for at in range(len(words))]
    expected = torch.stack([state_after(f"\n{text} ") for text in read])
    torch.testing.assert_close(build(kind="flair", source=path).encode(TEXT), expected)


@pytest.mark.parametrize("zipped", [True, False])
def test_nothing_in_a_flair_file_is_run(flair_file, tmp_path, zipped):
    class Call:
        def __reduce__(self):
            return open, (str(tmp_path / "made"), "w")

    with pytest.raises(HybridIEError, match="holds more than weights"):
        build(kind="flair", source=flair_file(zipped=zipped, extra=Call())[0])
    assert not (tmp_path / "made").exists()


def test_an_encoder_gives_each_word_of_a_long_text_the_mean_of_its_pieces(tiny_encoder):
    embedding, words = build(kind="encoder", source=tiny_encoder), Words(", inconstitucionalmente")
    ids = torch.tensor([embedding._tokenizer.encode(words.text).ids])
    states = torch.cat(embedding.model(ids, output_hidden_states=True).hidden_states).float().mean(0)
    torch.testing.assert_close(embedding.encode(words), torch.stack([states[1], states[2:-1].mean(0)]))
    rows = embedding.rows(Words(TEXT.text * 100))
    assert len(rows) == 100 * len(TEXT.places) and rows.any(1).all()


@pytest.mark.parametrize(
    "settings",
    [
        {"kind": "vectors"},
        {"kind": "characters"},
        {"kind": "flair", "backward": True, "width": 8},
        {"kind": "encoder"},
        {"kind": "encoder", "source": "bundled"},
    ],
    ids=str,
)
def test_each_kind_is_the_same_once_stored(settings, tiny_encoder, tmp_path):
    source = {"source": tiny_encoder} if settings["kind"] == "encoder" else {}
    embedding = build([TEXT, TEXT], **source | settings)
    embedding.save(tmp_path)
    stored = embedding_class(settings["kind"]).load(tmp_path).eval().requires_grad_(False)
    assert torch.equal(stored.rows(TEXT), embedding.rows(TEXT))
    assert stored.new_layer()(stored.rows(TEXT)).shape == (len(TEXT.places), stored.width)
    assert {path.suffix for path in tmp_path.rglob("*.*")} <= {".json", ".safetensors", ".onnx", ".npz"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"kind": "elmo"}, "choose from vectors"),
        ({"kind": "encoder"}, "needs a `source`"),
        ({"kind": "characters", "source": "x"}, "no setting `source`"),
    ],
)
def test_a_mistaken_embedding_is_named(settings, message):
    with pytest.raises(ValidationError, match=message):
        EmbeddingConfig(**settings)
