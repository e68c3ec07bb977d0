# The second stage of the bundled model. It starts from the folder `first-stage`, which the config `bundled` trains.
outline: new
members:
  - base: first-stage
    windowing: {length: 384, overlap: 56, heading: 64}
    invented: 2000
    minutes: 1100
    printed: 0.15
    scanned: 3
    link_minutes: 300
    epochs: 6
    swap: 0.05
    learning_rate: 1.5e-4
    weight_bits: 7
    batch_pieces: 1600
meeting:
  base: first-stage
  layers: 5
  windowing: {length: 384, overlap: 64, heading: 56}
  invented: 1200
  minutes: 1100
  printed: 0.15
  epochs: 6
  swap: 0.1
  learning_rate: 3.0e-4
  weight_bits: 7
  batch_pieces: 1400
