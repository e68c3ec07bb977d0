# The second stage of the bundled model: from the weights of the first, it learns whole minutes.
members:
  - base: bundled
    windowing: {length: 384, overlap: 56, heading: 64}
    invented: 1600
    minutes: 850
    epochs: 4
    swap: 0.1
    learning_rate: 1.6e-4
    weight_bits: 7
    batch_pieces: 1600
