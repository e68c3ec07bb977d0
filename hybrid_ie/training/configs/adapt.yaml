# Adapts the bundled model to a few labelled items, in minutes and with no download.
dev_share: 0  # a few items are too few to choose an epoch on
members:
  - base: bundled
    invented: 30
    epochs: 8
    learning_rate: 2.0e-4
    weight_bits: 7
    batch_pieces: 1200
