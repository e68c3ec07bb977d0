# The settings of VotIE (Evans et al.), section 4, for its best model.
selector: false
members:
  - base: FacebookAI/xlm-roberta-base
    head: crf
    vocabulary: null
    windowing: {length: 512, overlap: 50, heading: 0}
    invented: 0
    epochs: 10
    patience: 3
    learning_rate: 5.0e-5
    class_weights: true
    train_embeddings: true
