"""Words, and the features of each that the CRF weighs."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Task

WORD = re.compile(r"\w+|[^\w\s]")
_NEIGHBOURS = (-3, -2, -1, 1, 2, 3)
_CUE_REACH = 40


def word_features(text: str, task: Task) -> list[list[str]]:
    """The features of each match of `WORD` in the text."""
    words = list(WORD.finditer(text))
    folded = fold(text)
    plain = [re.sub(r"\d", "0", folded[word.start() : word.end()]) for word in words]
    shapes = [_shape(word[0]) for word in words]
    cue = re.compile("|".join(task.selection.cues)) if task.selection else None
    cues = [at for at, word in enumerate(words) if cue and cue.match(folded, word.start())]

    def near(row: list[str], at: int) -> str:
        return row[at] if 0 <= at < len(row) else ""

    features = [
        [
            "bias",
            f"word={word}",
            f"prefix={word[:4]}",
            f"suffix={word[-3:]}",
            f"shape={shapes[at]}",
            f"shapes={near(shapes, at - 1)} {shapes[at]} {near(shapes, at + 1)}",
            f"before={near(plain, at - 1)} {word}",
            f"after={word} {near(plain, at + 1)}",
            f"place={at.bit_length()}",
            *(f"word{step:+}={near(plain, at + step)}" for step in _NEIGHBOURS),
        ]
        for at, word in enumerate(plain)
    ]
    # A name's label depends on a cue that may be a whole list of names away.
    for previous, at, following in zip([-1, *cues], cues, [*cues[1:], len(words)], strict=False):
        phrase = f"{plain[at][:7]} {near(plain, at + 1)}"
        for other in range(at + 1, min(following, at + _CUE_REACH)):
            features[other] += [f"last cue={plain[at][:7]}", f"last cue={phrase}"]
        for other in range(max(previous + 1, at - _CUE_REACH), at):
            features[other] += [f"next cue={plain[at][:7]}", f"next cue={phrase}"]
    return features


def _shape(word: str) -> str:
    if word.isdigit():
        return "0"
    return "AA" if word.isupper() else "Aa" if word.istitle() else "a" if word.isalnum() else "."
