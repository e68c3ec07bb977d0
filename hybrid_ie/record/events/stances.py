"""Check a voter's stance against the words around the name."""

import re

from hybrid_ie.core.result import Stance
from hybrid_ie.portuguese.stances import ABSTENTION, AGAINST, FAVOR, LEAVES, STANDS_ASIDE
from hybrid_ie.record.events.minute import NEAR, Mark, Minute
from hybrid_ie.record.events.tally import CASTING

STANCES: dict[str, Stance] = {
    "VOTER-FAVOR": "favor",
    "VOTER-AGAINST": "against",
    "VOTER-ABSTENTION": "abstention",
    "VOTER-ABSENT": "absent",
}
_STANCE_WORD = re.compile(
    rf"\b(?:(?P<absent>{STANDS_ASIDE}|{LEAVES}|falt)|(?P<favor>{FAVOR})"
    rf"|(?P<against>{AGAINST}|discord|oposicao d|nao\b(?! \w)|(?<=votado )nao)|(?P<abstention>{ABSTENTION}))"
)
# Between a name and its own stance in a roll call: "Ana Reis (PS) - Sim;".
_ROLL_LINK = re.compile(r"\.?(?: \([^)]*\))? ?[-–:] ")
_ROLL_END = re.compile(r"\w*(?: ?[;.\n]|$)")
_WORD = re.compile(r"\b[^\W\d]+")
_LIST_WORD = re.compile(
    r"\w{1,2}|[dn][ao]s|pel[ao]s?|se|votos?|sra?s?|dra|eng\w*|arq\w*|prof\w*|vers?|edis|edil|grupos?|bancadas?"
    r"|(?:senhor|vereador|deputad|eleit|membr|municip|president)\w*"
)
# Wordings in which the stance word nearest to a name need not be that voter's stance in this vote.
_HEDGES = (
    r"(?:iria|ira|vai|ia|vao|irao)m?(?:-se| se)? (?:votar|abster)|votar(?:a|ao|iam?)|absteria",  # only intended
    r"(?:reuniao|sessao|mandato|votacao) (?:anterior|passad[oa])|anteriormente|inicialmente|agora",  # an earlier one
    r"nao (?:[\w.]+ ){0,6}vot(?:ou|aram|ado) (?:a favor|contra|\w*favoravelmente)",  # denied
    r"(?:quanto|relativamente|no que \w+) a[os]* (?:ponto|alinea|artigo|numero)s?",  # on a part of the matter
    r"respec?tivamente",
)
_HEDGE = re.compile(rf"\b(?:{'|'.join(_HEDGES)})\b")
_COLUMN = r"(?:(?:votos? )?(?:a )?favor|(?:votos? )?contra|abstenc\w+)"
_TABLE_HEAD = re.compile(rf"\b{_COLUMN}[ |]+{_COLUMN}[ |]+{_COLUMN}\b")
_SURE_WITHOUT_WORDS = 0.9


def stated_stance(voter: Mark, minute: Minute) -> Stance | None:
    """The stance that the words give, where their order leaves no doubt."""
    start, end = minute.sentence(voter.start)
    link = _ROLL_LINK.match(minute.plain, voter.end, end)
    own = _STANCE_WORD.match(minute.plain, link.end(), end) if link else None
    if own and _ROLL_END.match(minute.plain, own.end(), end):
        return _stance(own)
    words = _words(start, end, minute)
    before = [found for found in words if found.end() <= voter.start]
    if not before or before[-1].lastgroup == "absent":
        return None
    # Where no name comes before the first stance word and one comes after the last, each word heads its list.
    heads_lists = not minute.voters_between(start, words[0].start()) and minute.voters_between(words[-1].end(), end)
    return _stance(before[-1]) if heads_lists and _only_lists(before[-1].end(), voter.start, minute) else None


def _only_lists(start: int, end: int, minute: Minute) -> bool:
    """Whether nothing but names, titles, numbers and their links stands here."""
    words = _WORD.finditer(minute.plain, start, end)
    return all(minute.mark_at(word.start()) or _LIST_WORD.fullmatch(word[0]) for word in words)


def is_contradicted(voter: Mark, minute: Minute) -> bool:
    """Whether the stance words next to a voter say something else."""
    if CASTING.search(minute.plain, max(0, voter.start - 40), voter.start):
        return False
    if stated := stated_stance(voter, minute):
        return stated != STANCES[voter.label]
    words = _words(*minute.sentence(voter.start), minute)
    before = [found for found in words if found.end() <= voter.start][-1:]
    after = [found for found in words if found.start() >= voter.end][:1]
    return bool(words) and STANCES[voter.label] not in map(_stance, before + after)


def is_groundless(voter: Mark, minute: Minute) -> bool:
    """Whether a member was unsure of a stance that no word in the sentence gives. To report it would be a guess."""
    return voter.span.confidence < _SURE_WITHOUT_WORDS and is_unstated(voter, minute)


def is_unstated(voter: Mark, minute: Minute) -> bool:
    """Whether no word in the sentence gives the voter's stance."""
    start, end = minute.sentence(voter.start)
    is_list_line = end - start < 60 and minute.text[end - 1] != "."
    said = set(map(_stance, _words(start, end, minute)))
    if CASTING.search(minute.plain, max(start, voter.start - 40), min(end, voter.end + 60)):
        said = {"favor", "against"}
    return not is_list_line and not stated_stance(voter, minute) and STANCES[voter.label] not in said


def is_hedged(voter: Mark, minute: Minute) -> bool:
    """Whether the order of the words cannot be trusted for this voter, as in a table that has lost its columns."""
    if voter.label == "VOTER-ABSENT":
        return False
    hedges = _HEDGE.finditer(minute.plain, *minute.sentence(voter.start))
    above = max(minute.item_start(voter.start), voter.start - NEAR)
    in_table = _TABLE_HEAD.search(minute.plain, above, voter.start)
    return bool(in_table) or any(not minute.mark_at(found.start()) for found in hedges)


def _words(start: int, end: int, minute: Minute) -> list[re.Match[str]]:
    """Leaves out a stance word that is part of a name or a subject."""
    words = ((found, minute.mark_at(found.start())) for found in _STANCE_WORD.finditer(minute.plain, start, end))
    return [found for found, mark in words if not mark or mark.label.startswith("COUNT")]


def _stance(word: re.Match[str]) -> Stance:
    return STANCES[f"VOTER-{str(word.lastgroup).upper()}"]
