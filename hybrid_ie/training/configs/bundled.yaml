# Rebuilds the bundled model, from invented text alone.
members:
  - {base: FacebookAI/xlm-roberta-base, layers: 4, vocabulary: 23000, invented: 1000, epochs: 3, learning_rate: 1.0e-4, batch_pieces: 1200}
