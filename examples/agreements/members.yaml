# Three small members, which train in minutes on one core.
arbiter_folds: 0
members:
  - kind: crf
  - kind: bilstm
    epochs: 8
  - kind: encoder
    base: FacebookAI/xlm-roberta-base
    layers: 2
    vocabulary: 20000
    windowing: {length: 352, overlap: 80, heading: 0}
    epochs: 6
    learning_rate: 2.0e-4
    batch_pieces: 700
