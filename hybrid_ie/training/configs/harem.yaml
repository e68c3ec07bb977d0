# Named entities in running text: all of it is read, and no window repeats a heading.
selector: false
members:
  - base: FacebookAI/xlm-roberta-base
    head: crf
    vocabulary: 50000
    windowing: {length: 256, overlap: 96, heading: 0}
    invented: 0
    epochs: 20
    # HAREM's dev split is too small to stop on.
    patience: 20
    learning_rate: 4.0e-5
    batch_pieces: 2048
