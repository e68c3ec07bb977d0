"""Cut a stretch of minutes into names, roles, parties and the words that say who attended."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.name_words import FILLERS, GIVEN_NAMES, SURNAMES, TITLES, may_be_name
from hybrid_ie.portuguese.names import proper_case
from hybrid_ie.portuguese.parties import local_list_at, party_at
from hybrid_ie.portuguese.roles import BODY, PARISH_PRESIDENT, Role, body_named, role_at
from hybrid_ie.record.meeting.cues import CUE, Kind, cue_kind


@dataclass
class Token:
    kind: Kind
    start: int
    end: int
    value: str
    role: Role | None = None
    place: str = ""  # what follows a role or a body: "Presidente da Junta de *Vila Nova*"

    @property
    def is_full_name(self) -> bool:
        return self.kind is Kind.NAME and " " in self.value

    @property
    def plural(self) -> bool:
        return bool(self.role and self.role.plural)

    def seat(self, body: str | None, brazilian: bool = False) -> str | None:
        """What a role is called as a seat of `body`, or None if it is not one."""
        seat = self.role.seat(body, brazilian) if self.role else None
        return f"{seat} {proper_case(self.place)}".strip() if seat == PARISH_PRESIDENT else seat


_PLACE = re.compile(
    r"(?:salao|sala|rua|avenida|auditorio|edificio|plenario|praca|largo|escola|centro|sede|pacos|palacio|biblioteca"
    r"|pavilhao|instalacoes|cidade|freguesia|concelho|municipio|estado)\b"
)
# A venue may bear a person's name, or another body's.
_VENUE = re.compile(r"(?: (?:d[aeo]s? )?(?!Presen|Presid|Falt|Ausen)[A-ZÀ-Ý][\w-]*+(?:(?<=Dr)\.|(?<=Dra)\.)?)*")
_PIECE = re.compile(r"[^\W\d]+(?:['’-][^\W\d]+)*|\d+[ºª°]?|\S|\t")
_NEXT_WORD = re.compile(r" ((?:(?:d[aeo]s?|e) )*)(d['’])?([^\W\d]+(?:['’-][^\W\d]+)*|m\.ª)")
_INTRODUCES_PARTY = re.compile(
    r"(?:eleit[oa]s? (?:pel|d)[oa]s?|grupo municipal(?: d[oa])?|bancada d[oa]|^\W*pel[oa]) $"
)


class Tokenizer:
    def __init__(self, text: str, body: str | None) -> None:
        self.text, self.plain, self.body = text, fold(text), body

    def __iter__(self) -> Iterator[Token]:
        at = 0
        while piece := _PIECE.search(self.plain, at):
            token = self._token(piece)
            at = token.end
            yield token

    def _token(self, piece: re.Match[str]) -> Token:
        text, plain, (start, end), word = self.text, self.plain, piece.span(), piece[0]
        if not word[0].isalnum():
            return Token(Kind.MARK, start, end, word)
        if cue := CUE.match(plain, start):
            return Token(cue_kind(cue), start, cue.end(), cue[0])
        if role := role_at(plain, start, self.body):
            placed = role[1].body or not role[1].office
            end = self.place_end(role[0]) if placed else role[0]
            return Token(Kind.ROLE, start, end, role[1].office, role[1], text[role[0] : end].strip())
        if body := BODY.match(plain, start):
            end = self.place_end(body.end())
            return Token(Kind.BODY, start, end, body_named(body), place=text[body.end() : end].strip())
        if party := party_at(text, plain, start):
            return Token(Kind.PARTY, start, *party)
        if title := TITLES.match(plain, start):
            return Token(Kind.FILLER, start, title.end(), "title")
        if _PLACE.match(word) and (venue := _VENUE.match(text, end)):
            return Token(
                Kind.WORD,
                start,
                venue.end() if text[end : venue.end()].upper() != venue[0] else self.place_end(end),
                word,
            )
        if word in FILLERS or word[0].isdigit():
            return Token(Kind.FILLER, start, end, word)
        if self._is_local_list(start, end) and (party := local_list_at(text, start)):
            return Token(Kind.PARTY, start, *party)
        if text[start].isupper() and may_be_name(word) and len(word) > 1:
            end = self._name_end(start, end)
            return Token(Kind.NAME, start, end, text[start:end])
        return Token(Kind.WORD, start, end, word)

    def _is_local_list(self, start: int, end: int) -> bool:
        if self.plain[start:end] in GIVEN_NAMES:
            return False
        bracketed = self.text[start - 1 : start] == "(" and self.text[end : end + 1] == ")"
        introduced = _INTRODUCES_PARTY.search(self.plain, max(0, start - 25), start)
        return bool(introduced) or (bracketed and self.text[start:end].isupper())

    def _name_end(self, start: int, end: int) -> int:
        while following := _NEXT_WORD.match(self.plain, end):
            word, at = following[3], following.start(3)
            if len(word) == 1 and self.text[at].isupper() and self.text[at + 1 : at + 2] == "." and word != "d":
                end = at + 2
                continue
            if not self._continues(word, at) or ("e" in following[1].split() and not self._is_surname(following)):
                break
            # Initials after a name in small letters are its party.
            if self.text[at : following.end()].isupper() and not self.text[start:end].isupper():
                break
            end = following.end()
        return end

    def _continues(self, word: str, at: int) -> bool:
        return (
            self.text[at].isupper()
            and may_be_name(word)
            and not (CUE.match(self.plain, at) or TITLES.match(self.plain, at) or BODY.match(self.plain, at))
            and not (role_at(self.plain, at, self.body) or party_at(self.text, self.plain, at))
        )

    def _is_surname(self, following: re.Match[str]) -> bool:
        """Whether the "e" before this word is inside a name, as in "Costa e Silva"."""
        after = _NEXT_WORD.match(self.plain, following.end())
        alone = not after or "e" in after[1].split() or not self._continues(after[3], after.start(3))
        ambiguous = following[3] in GIVEN_NAMES or following[3] == "duarte"
        return following[1] == "e " and not ambiguous and (alone or following[3] in SURNAMES)

    def place_end(self, end: int, named: bool = False) -> int:
        """Pass the capitalised words that name a place or a post, and stop at a person. If `named`, one comes first."""
        previous = "sao" if named else ""
        while (following := _NEXT_WORD.match(self.plain, end)) and self._continues(following[3], following.start(3)):
            unlinked = following[1] in ("", "e ") and previous not in ("sao", "santa", "santo")
            if (unlinked and following[3] in GIVEN_NAMES) or (following[1] == "e " and _PLACE.match(following[3])):
                break
            end, previous = following.end(), following[3]
        return end


def looks_like_person(name: str) -> bool:
    words = fold(name).split()
    return len(words) > 1 and any(word in GIVEN_NAMES or word in SURNAMES for word in words)
