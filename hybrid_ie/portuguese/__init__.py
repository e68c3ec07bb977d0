"""The one lexicon: each fact about Portuguese stands here, once."""
