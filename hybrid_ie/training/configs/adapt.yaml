# Adapts the bundled model to a few labelled items, in minutes and with no download.
dev_share: 0  # a few items are too few to choose an epoch on
outline: adapt
members:
  - base: bundled
    invented: 20
    minutes: 5
    epochs: 8
    learning_rate: 2.0e-4
    weight_bits: 7
    batch_pieces: 1200
meeting:  # only where the data has attendance
  base: bundled-meeting
  windowing: {length: 384, overlap: 64, heading: 56}
  invented: 10
  minutes: 4
  epochs: 4
  learning_rate: 1.0e-4
  weight_bits: 7
  batch_pieces: 1200
