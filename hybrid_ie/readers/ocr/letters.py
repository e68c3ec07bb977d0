"""Read the picture of one line."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from hybrid_ie.core.folding import fold
from hybrid_ie.readers.ocr.networks import READER, network, run

_HEIGHT, _PIXELS_A_STEP = 48, 8  # the network's own
_WIDEST = 4000
_WRITTEN = re.compile("[ -~§ª«°º»À-ÏÑ-×Ù-Üà-ïñ-öù-ü–—‘’“”•…€√✓✔☐☑☒□■●○]")
_STRAY_CAPITALS = re.compile(r"(?<=[a-zà-ü]{2})[COSUVXZ]+(?![A-ZÀ-Ü]|[a-zà-ü]{2})")  # shaped like their small letters
_FAINT_SPACE = 0.15
# Time grows with the steps taken. With too few, a doubled letter or digit is read as one.
STEPS_A_LETTER, _CROWDED = 1.7, 1.45
_DOUBTFUL = 0.6


class Reading(NamedTuple):
    """A word. It starts and ends at these shares of its line's length."""

    text: str
    start: float
    end: float
    score: float


def read_line(picture: np.ndarray, squeeze: float) -> list[Reading]:
    """It is read narrowed, for speed, and again more widely if that went badly."""
    words = read_once(picture, squeeze)
    is_crowded = steps_a_letter(picture, words) * squeeze < _CROWDED
    if is_crowded or any(word.score < _DOUBTFUL for word in words):
        again = read_once(picture, squeeze * 1.4)
        return again if is_crowded or sureness(again) > sureness(words) else words
    return words


def read_once(picture: np.ndarray, squeeze: float = 1) -> list[Reading]:
    width = min(max(round(_width(picture) * squeeze), _HEIGHT // 2), _WIDEST)
    classes, signs = _alphabet()
    chances = run(READER, picture, width, _HEIGHT)[:, classes]  # (steps, signs); first the blank, last the space
    best = chances.argmax(axis=1)
    best[(best == 0) & (chances[:, -1] > _FAINT_SPACE)] = len(signs) - 1
    words: list[list[tuple[int, int]]] = [[]]
    for step, sign in enumerate(best.tolist()):
        if signs[sign] == " ":
            words.append([])
        elif sign and (step == 0 or sign != best[step - 1]):
            words[-1].append((step, sign))
    chances = chances @ _alike()
    return [_reading(word, chances, signs) for word in words if word]


def steps_a_letter(picture: np.ndarray, words: list[Reading]) -> float:
    """When the line is not narrowed. Fill, such as a row of dashes, needs none."""
    worded = [word for word in words if any(map(str.isalnum, word.text))]
    share = 1 - sum(word.end - word.start for word in words if word not in worded)
    return _width(picture) * share / _PIXELS_A_STEP / max(1, sum(len(word.text) + 1 for word in worded))


def sureness(words: list[Reading]) -> float:
    return sum(word.score * len(word.text) for word in words) / max(1, sum(len(word.text) for word in words))


def _reading(letters: list[tuple[int, int]], chances: np.ndarray, signs: list[str]) -> Reading:
    # A letter may be seen over two steps, and more clearly in the second.
    scores = [chances[step : step + 2, sign].max() for step, sign in letters if signs[sign].isalnum()]
    start, end = (letters[0][0] - 0.3) / len(chances), (letters[-1][0] + 1.3) / len(chances)
    text = "".join(signs[sign] for _, sign in letters).replace("°", "º").replace("ºC", "°C")
    return Reading(_STRAY_CAPITALS.sub(lambda found: found[0].lower(), text), start, end, float(min(scores, default=1)))


def _width(picture: np.ndarray) -> float:
    return _HEIGHT * picture.shape[1] / picture.shape[0]


@cache
def _alphabet() -> tuple[list[int], list[str]]:
    """Of the network's 18,000 classes, those that Portuguese is written in, and their signs."""
    signs = ["", *network(READER).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    classes = [at for at, sign in enumerate(signs) if not sign or _WRITTEN.fullmatch(sign)]
    return classes, [signs[at] for at in classes]


@cache
def _alike() -> np.ndarray:
    """Which signs differ only by case or accent. A doubt between those changes no vote."""
    plain = np.array([fold(sign) for sign in _alphabet()[1]])
    return (plain[:, None] == plain).astype(np.float32)
