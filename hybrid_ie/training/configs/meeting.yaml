# Trains the tagger of openings and movements, for --task meeting.
members:
  - base: bundled
    layers: 5
    windowing: {length: 384, overlap: 64, heading: 56}
    invented: 1400
    minutes: 1100
    epochs: 4
    swap: 0.12
    learning_rate: 3.0e-4
    weight_bits: 7
    batch_pieces: 1400
