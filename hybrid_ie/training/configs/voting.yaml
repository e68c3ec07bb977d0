# What `train` does for the voting task when no config is given.
members:
  - base: bundled
    invented: 150
    minutes: 40
    epochs: 5
    learning_rate: 2.0e-4
    weight_bits: 7
