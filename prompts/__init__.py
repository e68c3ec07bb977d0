"""Prompt templates and demonstrations."""
