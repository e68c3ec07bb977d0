"""Find the sentences that tell of someone leaving, arriving or standing aside, and whom they mean."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.tokens import Token, Tokenizer, looks_like_person
from hybrid_ie.record.people.council import Council, Person
from hybrid_ie.record.people.moves import MOVES, RESUMES, STEMS, Move

_TELLING = (*MOVES.values(), RESUMES)
_SPEAKS = re.compile(
    r"\b(?:disse|referiu|informou|afirmou|explicou|comunicou|declarou|lembrou|considerou|\w+ndo) que\b"
)
_OF_A_VOTE = re.compile(
    r"\bvotac|\bdiscuss|\b(?:[nd]?est[ea]|presente) (?:ponto|assunto|delibera)|\bmomento\b|\bsala\b"
)
_NEXT_CLAUSE = re.compile(r", (?:tendo|pelo que|e) |; ")
_GROUPS = ("eleito", "eleita", "eleitos", "eleitas", "bancada", "bancadas", "grupo", "oposicao")
_REACH = 600
_OPENING_WORDS = 40  # characters, as in "Por esse motivo, "


@dataclass
class Remark:
    start: int
    end: int
    plain: str
    moves: dict[Move, int]  # where in the sentence each one is told
    people: list[Person]
    attributed: bool  # if not, `people` are all whom it may mean


def find_remarks(text: str, council: Council) -> Iterator[Remark]:
    for start, sentence, previous in _sentences(text):
        plain, end = fold(sentence), start + len(sentence)
        if RESUMES.search(plain) and len(called := set(_mentioned(sentence, council)[0])) > 1:
            missing = [person for person in council.present if person not in called]
            yield Remark(start, end, "", {Move.MAY_LEAVE: 0}, missing, attributed=False)
        moves = {move: found.start() for move, pattern in MOVES.items() if (found := pattern.search(plain))}
        if not moves:
            continue
        speech = _SPEAKS.search(plain, 0, min(moves.values()))
        people, unnamed, outsider = _mentioned(sentence[speech.end() if speech else 0 :], council)
        is_plain = Move.LEAVES in moves or (Move.STANDS_ASIDE in moves and bool(_OF_A_VOTE.search(plain)))
        if speech and (Move.LEAVES in moves or Move.STANDS_ASIDE in moves) and not unnamed:
            # "Disse que teria de se ausentar."
            speakers, unknown_speaker, _ = _mentioned(sentence[: speech.end()], council)
            people, unnamed = people + speakers, unknown_speaker and is_plain
        if unnamed or (is_plain and not people and not outsider):
            yield Remark(start, end, plain, moves, council.present, attributed=False)
        elif Move.ARRIVES not in moves and _has_no_subject(sentence, min(moves.values()), council):
            people += _mentioned(previous, council)[0]
            yield Remark(start, end, plain, moves, list(dict.fromkeys(people)), attributed=False)
        elif people:
            yield Remark(start, end, plain, moves, list(dict.fromkeys(people)), attributed=True)


def _has_no_subject(sentence: str, verb: int, council: Council) -> bool:
    """As "Por isso, saiu", which goes on about whoever the sentence before was about."""
    opens = verb == 0 or (verb <= _OPENING_WORDS and sentence[:verb].endswith(", "))
    clause_end = _NEXT_CLAUSE.search(sentence, verb)
    return opens and not any(_mentioned(sentence[: clause_end.start() if clause_end else None], council))


def _mentioned(sentence: str, council: Council) -> tuple[list[Person], bool, bool]:
    """The members whom a sentence may mean; whether it means some that it does not name; whether it means others."""
    people: list[Person] = []
    waiting: Token | None = None  # a "Vereador" or a party that has had no name yet
    unnamed = outsider = False
    previous = ""
    for token in Tokenizer(sentence, council.body):
        seat = token.seat(council.body, council.meeting.brazilian)
        if token.kind is Kind.NAME and (found := council.named(token.value)):
            people, waiting = people + found, None
        elif seat and seat not in (COUNCILLOR, MEMBER):
            people, waiting = people + council.seated(seat), None if council.seated(seat) else token
        elif (
            seat
            or (token.value in _GROUPS and previous != ",")
            or (token.kind is Kind.PARTY and previous in ("o", "a"))
        ):
            waiting = token
        elif token.kind not in (Kind.FILLER, Kind.MARK, Kind.PARTY):
            outsider |= token.kind is Kind.ROLE or (token.kind is Kind.NAME and looks_like_person(token.value))
            unnamed, waiting = unnamed or bool(waiting), None
        previous = token.value
    return people, unnamed or bool(waiting), outsider


def _sentences(text: str) -> Iterator[tuple[int, str, str]]:
    """Each sentence that may tell of a move: where it starts, its text, and that of the one before."""
    plain, done = fold(text), 0
    for hit in (stem.start() for stem in STEMS.finditer(plain)):
        if hit >= done and any(pattern.search(plain, max(0, hit - 25), hit + 110) for pattern in _TELLING):
            origin = max(0, hit - _REACH)
            window = text[origin : hit + _REACH]
            edges = [*sentence_starts(window), len(window)]
            at = bisect_right(edges, hit - origin)
            done = origin + edges[at]
            yield (
                origin + edges[at - 1],
                window[edges[at - 1] : edges[at]],
                window[edges[max(0, at - 2)] : edges[at - 1]],
            )
