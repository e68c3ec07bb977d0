"""Which meeting a minute records: the values of the spans that give its body, place, date and number."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Fact, Meeting
from hybrid_ie.portuguese.countries import brazilian_lead
from hybrid_ie.portuguese.names import proper_case
from hybrid_ie.portuguese.roles import ASSEMBLY, BODY, CAMARA, JUNTA, PARISH_ASSEMBLY, body_named
from hybrid_ie.record.meeting.numbering import Said, read_dates, read_numbers
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.view import View

_BODIES = {"camara": CAMARA, "brazil": CAMARA, "junta": JUNTA, "assembly": ASSEMBLY, "parish_assembly": PARISH_ASSEMBLY}
_KIND = re.compile(r"\b(extra)?ordinaria\b")
_DRAFT = re.compile(
    r"^\W*(?:ac?ta\b[^\n.]{0,25}?|ac?ta n\S* ?\S+\W+(?:em )?)?\b(minuta\b|proje[ct]+o de ac?ta|rascunho)", re.M
)
_OF_PLACE = r" d[aeo]s? ([A-ZÀ-Ý][\w-]+(?: (?:d[aeo]s? )?[A-ZÀ-Ý][\w-]+){0,3})"
_MUNICIPALITY = re.compile(rf"\b(?i:munic[ií]pio|concelho){_OF_PLACE}")
# The seat is told in prose, which may wrap. In a title, the next line is no part of the name.
_SEAT = re.compile(rf"\b(?i:pa[çc]os do concelho|nesta (?:vila|cidade)){_OF_PLACE}".replace(" ", r"[ \n]"))
_OWN_PLACE = re.compile(
    rf"(?:{BODY.pattern}|\breuni(?:u|ram)|\bpacos d|\b[nd]est[ae] (?:vila|cidade|municipio|concelho|freguesia)"
    r"|\bna (?:vila|cidade)|\b(?:mandato|legislatura))(?:(?! com | ao )[^;])*$"
)
_REST_OF_A_TITLE, _BEFORE_A_PLACE = 25, 70  # characters
_TITLE_BLOCK = 500
_REST_OF_DATE = 70  # characters that a span may have missed
_SURE = 0.8


def read_identity(opening: Passage, spans: Sequence[Span]) -> tuple[Meeting, list[str]]:
    """The meeting without its attendance, and warnings."""
    view, plain = opening.view, fold(opening.view.text[: opening.end + _REST_OF_DATE])
    labelled = defaultdict(list)
    for span in spans:
        labelled[span.label].append(span)
    dates = read_dates(labelled["DATE"], opening, plain)
    labelled["BODY"] = labelled["BODY"] or _body_in_the_title(opening, plain)
    meeting = Meeting(
        body=_most_said(said for span in labelled["BODY"] for said in _body(span, view, plain)),
        date=_most_said(dates),
        number=_most_said(read_numbers(labelled["NUMBER"], opening, plain)),
    )
    places = [span for span in labelled["PLACE"] if _is_the_councils(span, view, plain)]
    place = _most_said((_fact(span, proper_case(_words(span, view))), span.confidence) for span in places)
    if meeting.value("body") not in (JUNTA, PARISH_ASSEMBLY):
        meeting.municipality = place or _place_named(_SEAT, opening)
    else:
        meeting.parish = place
        meeting.municipality = _place_named(_MUNICIPALITY, opening)
    if kind := _KIND.search(plain, opening.start):
        meeting.kind = Fact(**dict(view.quote(*kind.span())), value="extraordinary" if kind[1] else "ordinary")
    if (draft := _DRAFT.search(plain, opening.start, opening.start + _TITLE_BLOCK)) and "aprovad" not in draft[0]:
        meeting.draft = view.quote(*draft.span(1))
    heard = sum({"brazil": 1, "camara": -1}.get(span.kind or "", 0) for span in labelled["BODY"][:1])
    meeting.brazilian = meeting.value("body") in (CAMARA, None) and brazilian_lead(fold(view.text)) + 0.5 * heard > 0
    others = [fact.value for fact, chance in dates if fact.value != meeting.value("date") and chance > _SURE]
    return meeting, [say("two_dates", used=str(meeting.value("date")), other=day) for day in others[:1]]


def _body_in_the_title(opening: Passage, plain: str) -> list[Span]:
    found = BODY.search(plain, opening.start, min(opening.end, opening.start + _TITLE_BLOCK))
    return [Span(**dict(opening.view.quote(*found.span())), label="BODY")] if found else []


def _is_the_councils(place: Span, view: View, plain: str) -> bool:
    """A check on the model. A place is the council's in a line of its title, or just after its name or its meeting.

    Elsewhere it may be that of anything which the minute mentions.
    """
    start, end = view.locate(place)
    line_start = plain.rfind("\n", 0, start) + 1
    line = plain[line_start:].partition("\n")[0]
    if len(line) - (end - start) < _REST_OF_A_TITLE or start == line_start:
        return True
    return bool(_OWN_PLACE.search(plain[max(0, start - _BEFORE_A_PLACE) : start].replace("\n", " ")))


def _place_named(words: re.Pattern[str], opening: Passage) -> Fact | None:
    if not (named := words.search(opening.view.text, opening.start, opening.end)):
        return None
    return Fact(**dict(opening.view.quote(*named.span(1))), value=proper_case(named[1].replace("\n", " ")))


def _most_said(said: Iterable[Said]) -> Fact | None:
    """The first mention of the value with the most behind it. Of two that are about as sure, the earlier."""
    firsts: dict[str, Fact] = {}
    weights: dict[str, float] = defaultdict(float)
    for fact, chance in said:
        firsts.setdefault(fold(fact.value), fact)
        weights[fold(fact.value)] += min(chance, _SURE)
    return firsts[max(weights, key=lambda value: round(weights[value] * 3))] if firsts else None


def _body(span: Span, view: View, plain: str) -> Iterator[Said]:
    start, end = view.locate(span)
    named = BODY.search(plain, start, end)
    if value := body_named(named) if named and named[0] != "junta" else _BODIES.get(span.kind or ""):
        # An assembly's minutes often bear the câmara's letterhead, and never the reverse.
        yield _fact(span, value), span.confidence * (2 if value in (ASSEMBLY, PARISH_ASSEMBLY) else 1)


def _words(span: Span, view: View) -> str:
    return view.text[slice(*view.locate(span))]


def _fact(span: Span, value: str) -> Fact:
    return Fact(start=span.start, end=span.end, text=span.text, value=value)
