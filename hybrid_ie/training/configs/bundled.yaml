# Rebuilds the bundled model, from invented text alone.
members:
  - base: FacebookAI/xlm-roberta-base
    layers: 4
    vocabulary: 23000
    invented: 2000
    epochs: 14
    learning_rate: 1.2e-4
    batch_pieces: 1500
