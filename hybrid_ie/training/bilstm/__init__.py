"""Train the BiLSTM-CRF member, and search for the embeddings that serve it best."""
