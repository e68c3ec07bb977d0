import re

import pytest


@pytest.fixture
def word_runs():
    def runs(texts):
        """Each run of sixteen words. All minutes share the formula of a date in words, and their legal citations."""
        stretches = (part for text in texts for part in re.split(r"\d+|\bmil\b|\bdias\b", text.lower()))
        worded = (re.findall(r"\w+", stretch) for stretch in stretches)
        return {tuple(words[at : at + 16]) for words in worded for at in range(len(words) - 15)}

    return runs
