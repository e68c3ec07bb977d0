"""How sure the model was of each quote, from its tokens' log probabilities."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import exp
from statistics import fmean

from rapidfuzz.distance import Levenshtein

_FIELD = re.compile(r'"(\w+)"\s*:\s*("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})+"|null)')


def class_key(name: str, event: int) -> str:
    return f"#{event}.{name}"


def respelled(logprobs: Sequence[tuple[str, float]], reply: str) -> list[tuple[str, float]]:
    """The tokens as the reply has them. Servers garble or leave out a token that holds only a part of a character."""
    steps = Levenshtein.opcodes("".join(token for token, _ in logprobs), reply).as_list()
    step_starts = [start for _, start, *_ in steps]
    edges = [0]
    for end in accumulate(len(token) for token, _ in logprobs[:-1]):
        _, start, _, reply_start, reply_end = steps[bisect_right(step_starts, end) - 1] if steps else ("", 0, 0, 0, 0)
        edges.append(min(reply_start + end - start, reply_end))
    places = pairwise([*edges, len(reply)])
    return [(reply[start:end], logprob) for (_, logprob), (start, end) in zip(logprobs, places, strict=False)]


def quote_likelihoods(logprobs: Sequence[tuple[str, float]], classes: Sequence[str] = ()) -> dict[str, float]:
    """A quote's mean token probability, times that of the stance or label that follows it; and each class's own."""
    ends = list(accumulate(len(token) for token, _ in logprobs))
    quotes: list[tuple[str, float]] = []
    chosen: dict[str, float] = {}
    events_seen = Counter[str]()
    awaits_choice = False
    for field in _FIELD.finditer("".join(token for token, _ in logprobs)):
        first, last = bisect_right(ends, field.start(2) + 1), bisect_left(ends, field.end(2) - 1)
        values = [min(logprob, 0) for _, logprob in logprobs[first : last + 1]]
        if field[1] in classes:
            chosen[class_key(field[1], events_seen[field[1]])] = sum(values)
            events_seen[field[1]] += 1
        elif field[2] == "null":
            continue
        elif awaits_choice:
            quotes[-1] = quotes[-1][0], quotes[-1][1] + sum(values)
        else:
            quotes.append((json.loads(field[2]), fmean(values)))
        awaits_choice = field[1] == "text"
    # Of one quote given twice, the less sure comes last and stays.
    ranked = [*sorted(quotes, key=lambda quote: -quote[1]), *chosen.items()]
    return {text: round(exp(logprob), 4) for text, logprob in ranked}
