# The first stage of the bundled model, from invented items alone. `whole-minutes` is the second.
members:
  - base: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    layers: 6
    vocabulary: 40000
    windowing: {length: 384, overlap: 56, heading: 64}
    train_embeddings: true
    invented: 10000
    epochs: 24
    swap: 0.2
    learning_rate: 5.0e-4
    weight_bits: 7
    batch_pieces: 12000
    teacher: {base: FacebookAI/xlm-roberta-base, epochs: 4, learning_rate: 1.0e-4, batch_pieces: 12000}
