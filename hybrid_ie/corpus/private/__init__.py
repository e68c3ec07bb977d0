"""Invented text in which people, homes, firms and places are marked."""
