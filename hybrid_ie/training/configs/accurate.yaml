# The most accurate model that two cores can train: a full-size encoder beside the bundled one, trained further.
dev_share: 0  # the rate falls to nothing, so the last epoch is as good as any, and all the data teaches
arbiter_folds: 0  # a stacker would need the large encoder trained again for each fold
outline: adapt
calibrate: true
members:
  - name: large
    base: FacebookAI/xlm-roberta-base
    windowing: {length: 384, overlap: 56, heading: 64}
    invented: 350
    minutes: 50
    taper: true
    epochs: 6
    swap: 0.05
    learning_rate: 6.0e-5
    batch_pieces: 1000
  - name: small
    base: bundled
    windowing: {length: 384, overlap: 56, heading: 64}
    invented: 200
    minutes: 50
    taper: true
    epochs: 10
    swap: 0.05
    learning_rate: 2.0e-4
    weight_bits: 7
    batch_pieces: 1200
