"""Spoil a quote as small models do, or change what it says. Each function gives None where it does not apply."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from random import Random

_NAMES = ["Teixeira", "Moura", "Carvalho", "Pinto", "Lourenço", "Alvito", "Rita", "Nuno"]
_PARTIES = ["PS", "PSD", "CDU", "BE", "CDS", "PAN", "IL", "PCP"]
_NUMBERS = ["dois", "duas", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez", "vinte", "mil"]
_MONTHS = ["janeiro", "fevereiro", "março", "abril", "maio", "junho", "julho", "agosto", "setembro", "outubro"]
_FACTS = {"não", "sem", "contra", "favor", "novembro", "dezembro", *_NUMBERS, *_MONTHS}
_FILLERS = ["referente", "respetivo", "relativo", "geral", "para", "de"]


class Disturber:
    def __init__(self, texts: Iterable[str], seed: int) -> None:
        self._random = Random(seed)
        # An ordinary word is one that the data has somewhere in lower case.
        self._ordinary = {word for text in texts for word in re.findall(r"[^\W\d]+", text) if word.islower()}
        self.slips: dict[str, Callable[[str], str | None]] = {
            "case": self._case,
            "accents": self._accents,
            "spacing": self._spacing,
        }
        self.subject_slips = {"ellipsis": self._ellipsis, "word dropped": self._dropped, "word changed": self._changed}
        self.near_misses = {
            "name": self._name,
            "party": self._party,
            "number": self._number,
            "negation": self._negation,
        }

    def _case(self, text: str) -> str | None:
        return self._choose({text.lower(), text.upper(), text.capitalize(), text.title()} - {text})

    def _accents(self, text: str) -> str | None:
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
        return plain if plain != text else None

    def _spacing(self, text: str) -> str | None:
        gap = self._random.choice(["", "  ", "\n"])
        return self._replace(text, r"(?<=\D) (?=\S)", lambda _: gap)

    def _ellipsis(self, text: str) -> str | None:
        if len(words := text.split()) < 6:
            return None
        first = self._random.randint(2, len(words) - 3)
        last = self._random.randint(first + 1, len(words) - 2)
        return " ".join([*words[:first], self._random.choice(["…", "...", "[...]"]), *words[last:]])

    def _dropped(self, text: str) -> str | None:
        return self._replace(text, r"(?<= )\w\S* ", lambda word: None if word.lower().strip(" ,.") in _FACTS else "")

    def _changed(self, text: str) -> str | None:
        def other(word: str) -> str | None:
            if word.istitle() or word.lower() not in self._ordinary - _FACTS or (word.isupper() and not text.isupper()):
                return None
            at = self._random.randrange(len(word))
            new = self._random.choice([word + "s", word[:at] + word[at + 1 :] or "e", self._random.choice(_FILLERS)])
            return new.upper() if word.isupper() else new

        return self._replace(text, r"(?<= )[^\W\d]+(?= )", other)

    def _name(self, text: str) -> str | None:
        def other(word: str) -> str | None:
            if word.lower() in self._ordinary:
                return None
            sibling = word[:-1] + ("a" if word[-1] in "oO" else "o")
            new = self._random.choice([sibling, self._random.choice(_NAMES)])
            return new.upper() if word.isupper() else new

        return self._replace(text, r"\b[A-ZÀ-Ý][^\W\d]{3,}", other)

    def _party(self, text: str) -> str | None:
        return self._replace(text, rf"\b({'|'.join(_PARTIES)})\b", lambda party: self._choose({*_PARTIES} - {party}))

    def _number(self, text: str) -> str | None:
        def other(number: str) -> str | None:
            if number.isdigit():
                return str((int(number) + self._random.randint(1, 9)) % 10)
            return self._choose({*(_MONTHS if number.lower() in _MONTHS else _NUMBERS)} - {number.lower()})

        return self._replace(text, rf"(?i)\d|\b({'|'.join(_NUMBERS + _MONTHS)})\b", other)

    def _negation(self, text: str) -> str | None:
        opposites = {"não ": "", "sem ": "com ", "com ": "sem ", "contra": "a favor", "a favor": "contra"}
        flipped = self._replace(text, rf"(?i)(?<= )({'|'.join(opposites)})\b", lambda word: opposites[word.lower()])
        return flipped or self._replace(text, "^| ", lambda gap: f"{gap}não ")

    def _replace(self, text: str, pattern: str, change: Callable[[str], str | None]) -> str | None:
        """The text with one occurrence of the pattern changed."""
        changes = ((found, change(found[0])) for found in re.finditer(pattern, text))
        return self._choose(
            {text[: at.start()] + new + text[at.end() :] for at, new in changes if new is not None} - {text}
        )

    def _choose(self, options: set[str]) -> str | None:
        return self._random.choice(sorted(options)) if options else None
