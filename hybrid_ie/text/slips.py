"""Mend what OCR and typesetting do to words. The text keeps its length: what must go becomes a zero-width space."""

import re
from itertools import groupby

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.decisive_words import JOINING_WORDS, MENDED_WORDS

GONE = "\u200b"
# Accents that stand alone, and the combining ones that they stand for.
LOOSE_ACCENTS = dict(zip("˜´`ˆ¸¨~^", "\u0303\u0301\u0300\u0302\u0327\u0308\u0303\u0302", strict=True))

_LOOK_ALIKES = {"o": "o0", "i": "il1|!", "l": "li1|", "s": "s5", "ã": "ae&34", "e": "ec", "n": "nu", "a": "as"}
_LOOK_ALIKES |= {"m": "mr", "r": "ri", "t": "tl"}
_REST_OF_M = "(?<=r)n"  # read as "rn"
_BREAK = r"(?: |-[ \t]*+\r?\n\s*+\d{1,4} +|-)"  # the line after a hyphen may keep its number
_SPACED_OUT = re.compile(r"(?<![\w.ºª/-])(?:[A-ZÀ-Ý](?: [A-ZÀ-Ý]\b){4,}|[A-ZÀ-Ýa-zà-ÿ](?: [a-zà-ÿ]\b){4,})")
_SURELY_LOOSE = re.compile("˜[aoAO]|¸[cC]")  # "d´água" only has an odd apostrophe
_ACCENT_FIRST = re.compile(r"(?:(?<=\b[B-DF-NP-Z]) (?=.[A-Z]))?([˜´`ˆ¸¨])([aeiouıcAEIOUC])")


def _any_of(words: list[str], *, inside: bool = False) -> str:
    """A pattern for folded text, branching letter by letter: a flat list of words would be tried at every word."""
    branches = []
    for letter, group in groupby(sorted(filter(None, words)), key=lambda word: word[0]):
        rest = _any_of([word[1:] for word in group], inside=True)
        branches.append(("(?:m|rn)" if letter == "m" else f"[{_LOOK_ALIKES.get(letter, fold(letter))}]") + rest)
    if not branches:
        return ""
    return f"(?:{_BREAK + '?' if inside else ''}(?:{'|'.join(branches)})){'?' if '' in words else ''}"


_DECISIVE = re.compile(rf"(?<![\w-]){_any_of(list(MENDED_WORDS))}(?!\w)")
_SOUND = {fold(word) for word in MENDED_WORDS} - {"nao"}
# "Contrato" and "favorecer" are one word each.
_WITHIN_LETTERS = re.compile("|".join(sorted({"nao", *_SOUND} - {"contra", "favor"}, key=len, reverse=True)))


def mend_slips(text: str) -> str:
    if _SURELY_LOOSE.search(text):
        text = _ACCENT_FIRST.sub(_accent_after, text)
    text = _SPACED_OUT.sub(_closed_up, text)
    pieces: list[str] = []
    done = 0
    for found in _DECISIVE.finditer(fold(text)):
        if found[0] not in _SOUND:
            pieces += text[done : found.start()], _respelt(text[found.start() : found.end()])
            done = found.end()
    return "".join([*pieces, text[done:]])


def _accent_after(found: re.Match[str]) -> str:
    return (found[2].replace("ı", "i") + LOOSE_ACCENTS[found[1]]).rjust(len(found[0]), GONE)


def _closed_up(found: re.Match[str]) -> str:
    """Letters set apart for emphasis are one word, or several where a decisive one stands among them."""
    letters = found[0][::2]
    if list(letters) == sorted(letters):
        return found[0]  # a list, such as lots A B C D E
    edges = {edge for word in _WITHIN_LETTERS.finditer(fold(letters)) for edge in word.span()}
    return letters[0] + "".join((" " if at in edges else GONE) + letters[at] for at in range(1, len(letters)))


def _respelt(written: str) -> str:
    pieces = re.split(f"({_BREAK}|{_REST_OF_M})", written, flags=re.I)
    parts = pieces[::2]
    is_spaced_out = all(len(part) == 1 for part in parts)
    plain = fold("".join(parts))
    word = next((word for word in MENDED_WORDS if _resembles(plain, word)), None)
    if word is None or (plain == "neo" and "é" not in written):
        return written
    may_be_two = len(parts) > 1 and not is_spaced_out and not word.startswith("unanim")
    if may_be_two and not JOINING_WORDS.isdisjoint(map(fold, parts)):
        return written
    if sum(map(str.isupper, written)) > len(word) / 2:
        word = word.upper()
    letters = iter(word.capitalize() if written[0].isupper() and word.islower() else word)
    return "".join(
        GONE * len(piece) if at % 2 else "".join(next(letters) for _ in piece) for at, piece in enumerate(pieces)
    )


def _resembles(plain: str, word: str) -> bool:
    pairs = zip(plain, word, strict=False)
    return len(plain) == len(word) and all(seen in _LOOK_ALIKES.get(meant, fold(meant)) for seen, meant in pairs)
