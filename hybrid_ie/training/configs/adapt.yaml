# Adapts the bundled model to a few labelled items, in minutes and with no download.
members:
  - base: bundled
    invented: 100
    epochs: 4
    learning_rate: 5.0e-5
    batch_pieces: 800
