"""How sure the model was of each quote, from its tokens' log probabilities."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import exp
from statistics import fmean

_STRING_FIELD = re.compile(r'"(\w+)"\s*:\s*("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})+")')


def quote_likelihoods(logprobs: Sequence[tuple[str, float]]) -> dict[str, float]:
    """A quote's mean token probability, times the probability of the stance or label that follows it."""
    ends = list(accumulate(len(token) for token, _ in logprobs))
    quotes: list[tuple[str, float]] = []
    awaits_choice = False
    for field in _STRING_FIELD.finditer("".join(token for token, _ in logprobs)):
        first, last = bisect_right(ends, field.start(2) + 1), bisect_left(ends, field.end(2) - 1)
        values = [min(logprob, 0) for _, logprob in logprobs[first : last + 1]]
        if awaits_choice:
            quotes[-1] = quotes[-1][0], quotes[-1][1] + sum(values)
        elif field[1] not in ("outcome", "kind"):
            quotes.append((json.loads(field[2]), fmean(values)))
        awaits_choice = field[1] == "text"
    # Of one quote given twice, the less sure comes last and stays.
    return {text: round(exp(logprob), 4) for text, logprob in sorted(quotes, key=lambda quote: -quote[1])}
