"""The BiLSTM-CRF member, over concatenated embeddings. It needs the `train` extra to run."""
