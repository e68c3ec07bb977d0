"""Invented whole minutes, with their true record."""
