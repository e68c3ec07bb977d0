"""The words that name a matter in full: an item's heading, a paper's title, or a title repeated after its vote."""

import re

from hybrid_ie.portuguese.papers import SAYS_NOTHING
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.text.furniture import is_letterhead

ASIDE = re.compile(r"\([^)]*\)|,? no (?:valor|montante) de .*|\bd[oa] (?:ver\.|vereadora?|deputad[oa]) [^,]*")
_NUMBERING = re.compile(
    r"(?:(?:ponto|item) \S+|[ivx]+(?=\.| ?[-–] )|[a-z]\))?(?:\W|\d++(?:\.?[ºª](?! \w))?(?!\.?[ºª]))*"
)
_WORD = re.compile(r"[a-z][a-z-]{3,}")
_IN_BRACKETS = re.compile(r"[.\s]*\(([A-ZÀ-Ý](?:[^()]|\([^()]*\)){15,400})\)")
_LONGEST = 250  # characters, as is the next
_REPEATED = 20

Place = tuple[int, int]


def telling_words(place: Place, minute: Minute) -> set[str]:
    """The words that say what the matter is."""
    words = _WORD.findall(ASIDE.sub("", minute.plain[slice(*place)].lstrip("(")))
    return {word for word in words if not SAYS_NOTHING.fullmatch(word)}


def heading_of(vote: Vote, minute: Minute) -> Place | None:
    item = minute.item_start(vote.start)
    while item < vote.start and (item in minute.furniture or is_letterhead(minute.text[slice(*minute.sentence(item))])):
        item = max(item, minute.sentence(item)[1]) + 1
    numbering = _NUMBERING.match(minute.plain, item, min(vote.start, item + _LONGEST))
    start, end = title_at(numbering.end() if numbering else vote.start, vote, minute)
    return (start, end) if end - start > 3 else None


def title_at(start: int, vote: Vote, minute: Minute) -> Place:
    """From here to the end of the sentence. A line with only a paper's number takes in the title below it."""
    end = minute.sentence(start)[1]
    is_open = minute.text.startswith("\n", end) and minute.text[end - 1] != "." and end + 1 not in minute.furniture
    if is_open and not telling_words((start, end), minute):
        end = minute.sentence(end + 1)[1]
    end = min(end, vote.start, *(mark.start for mark in minute.voters_between(start, end)))
    if end - start > _LONGEST:
        end = minute.text.rfind(" ", start, start + _LONGEST)
    return start, start + len(minute.text[start : max(start, end)].rstrip(" \n.,:;"))


def repeated_title(vote: Vote, minute: Minute) -> Place | None:
    """Some clerks close each decision with its item's title, in brackets."""
    found = _IN_BRACKETS.match(minute.text, vote.end - 1)
    if not found or minute.voters_between(*found.span()):
        return None
    earlier = minute.text.rfind(found[1][:_REPEATED], vote.since, vote.start)
    return found.span(1) if earlier >= 0 else None
