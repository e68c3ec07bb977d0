# As `harem`, on an encoder that is three times the size. It wants a GPU.
selector: false
members:
  - base: FacebookAI/xlm-roberta-large
    vocabulary: 50000
    windowing: {length: 256, overlap: 96, heading: 0}
    invented: 0
    epochs: 12
    patience: 12
    learning_rate: 2.5e-5
    batch_pieces: 2048
