"""Invented, labelled agenda items: all that the bundled model learns from."""

from hybrid_ie.corpus.generator import generate, style_names

__all__ = ["generate", "style_names"]
