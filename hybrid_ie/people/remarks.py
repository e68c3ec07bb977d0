"""Find the sentences that tell of someone leaving, arriving or standing aside, and whom they mean."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from hybrid_ie.meeting.cues import Kind
from hybrid_ie.meeting.roles import COUNCILLOR, MEMBER
from hybrid_ie.meeting.tokens import Token, Tokenizer, looks_like_person
from hybrid_ie.people.council import Council, Person
from hybrid_ie.text.folding import fold
from hybrid_ie.text.sentences import sentence_starts


class Move(Enum):
    LEAVES = auto()
    MAY_LEAVE = auto()  # by a verb that has other senses
    STANDS_ASIDE = auto()
    ARRIVES = auto()


_ROOM = r"(?:sala|salao|reuniao|sessao|plenario|trabalhos|recinto|assembleia|votacao)\b"
_WHO = r"(?:sr|senhor|vere|presid|deput|membro|vice|eleit|dr|eng)"
_PATTERNS = {
    Move.LEAVES: [
        r"ausent(?:ou|aram|ar|ado|ando|a-se)\b|deix\w+ de (?:estar presente|particip)",
        rf"(?:abandon\w+|retir(?:ou|aram|ar|ado|ando)(?=-se| d[ao] (?!reuniao|sessao|votacao))|se retir\w+|sai(?:u"
        rf"|ram|r|do|da|ndo)?"
        rf"|deix(?:ou|aram))(?:-se)?(?:,[^,]{{1,40}},| \w+mente)? (?:d?[ao]s?|dest[ae]) {_ROOM}",
    ],
    Move.MAY_LEAVE: [
        r"(?:sai(?:u|ram)|retir(?:ou|aram)-se|se retir(?:ou|aram|ar)|abandon(?:ou|aram)|de sair|substitui(?:d[oa]s?"
        r"|u|r))\b",
        rf"saida d[aeo]s? {_WHO}",
    ],
    Move.STANDS_ASIDE: [
        r"nao (?:\w+ )?(?:particip(?:ou|aram|ado|ando|ar|aria|ava|a)|vot(?:ou|aram|ado|ando|aria|a)|tom\w+ parte)\b",
        r"nao (?:\w+ )?(?:est|encontr)\w+ (?:presente|n[ao] (?:sala|plenario))|fora d[ao] (?:sala|plenario)",
        rf"sem a (?:presenca|participacao)|ausentes?\b|ausencias?(?: \w+)? d[aeo]s? {_WHO}|(?:na|com a) ausencia",
        r"impedid[oa]s?\b(?! de (?!partic|vot|interv))|escus(?:a|ou)\b|impedimento\b|conflito de interesse",
    ],
    Move.ARRIVES: [
        r"(?:(?:re)?entr|cheg|regress|retorn|volt|retom|junt|reassum|integr|comparec)(?:ou|aram|iu|eu|[ai]d[oa]"
        r"|ando)(?:-se)?,? "
        rf"(?:(?:[\w,:]+ ){{0,4}}(?:{_ROOM}|lugar|presidencia|tarde|atras|entretanto)|(?:as|pelas) \w+ ?(?:h|:|\.\d)"
        rf"|(?:[oa]s?|d[oa]s?) {_WHO})",
        r"pass(?:ou|aram) a (?:\w+ )?(?:particip|integr|presente)|iniciou a (?:sua )?particip",
    ],
}
MOVES = {move: re.compile(rf"\b(?:{'|'.join(patterns)})") for move, patterns in _PATTERNS.items()}
# Looked for first, since the patterns would be slow over a whole minute.
_STEMS = (
    "ausen ausên abandon retir sai saí deix entr chegou chegad regress retom retorn volt compare particip impedi escus "
    "substitu presen junt reassum integr votou votara votad votan votaria fora conflito"
)
_SPEAKS = re.compile(
    r"\b(?:disse|referiu|informou|afirmou|explicou|comunicou|declarou|lembrou|considerou|\w+ndo) que\b"
)
_OF_A_VOTE = re.compile(
    r"\bvotac|\bdiscuss|\b(?:[nd]?est[ea]|presente) (?:ponto|assunto|delibera)|\bmomento\b|\bsala\b"
)
_GROUPS = ("eleito", "eleita", "eleitos", "eleitas", "bancada", "bancadas", "grupo", "oposicao")
_REACH = 600


@dataclass
class Remark:
    start: int
    end: int
    plain: str
    moves: dict[Move, int]  # where in the sentence each one is told
    people: list[Person]
    attributed: bool  # if not, `people` are all who attended


def find_remarks(text: str, council: Council) -> Iterator[Remark]:
    for start, sentence in _sentences(text):
        plain = fold(sentence)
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
            yield Remark(start, start + len(sentence), plain, moves, council.present, attributed=False)
        elif people:
            yield Remark(start, start + len(sentence), plain, moves, list(dict.fromkeys(people)), attributed=True)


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


def _sentences(text: str) -> Iterator[tuple[int, str]]:
    lower, hits, done = text.replace("İ", "I").lower(), [], 0
    for stem in _STEMS.split():
        at = -1
        while (at := lower.find(stem, at + 1)) >= 0:
            if not lower[at - 1 : at].isalpha() or lower[at - 2 : at] == "re":
                hits.append(at)
    for hit in sorted(hits):
        near = fold(text[max(0, hit - 25) : hit + 70]) if hit >= done else ""
        if any(pattern.search(near) for pattern in MOVES.values()):
            origin = max(done, hit - _REACH)
            window = text[origin : hit + _REACH]
            edges = [*sentence_starts(window), len(window)]
            at = bisect_right(edges, hit - origin)
            done = origin + edges[at]
            yield origin + edges[at - 1], window[edges[at - 1] : edges[at]]
