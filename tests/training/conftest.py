import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

from hybrid_ie.corpus import generate


@pytest.fixture(scope="session")
def items():
    return list(generate(160, seed=3, styles=["camara_title_result_formula"], noise=False))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, items):
    """A real BERT with a WordPiece tokenizer, small enough to learn one style in seconds."""
    import torch
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    marks = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    tokenizer.train_from_iterator(
        [item.text for item in items], trainers.WordPieceTrainer(vocab_size=2000, special_tokens=marks)
    )
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    folder = tmp_path_factory.mktemp("bert")
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    torch.manual_seed(0)
    layout = BertConfig(
        vocab_size=2000, hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64
    )
    BertModel(layout).save_pretrained(folder)
    return str(folder)
