"""Train a model folder. Encoders need the `train` extra."""
