"""Read the phrase that says what was decided: "indeferir o pedido", "não autorizar"."""

import re
from typing import NamedTuple, cast

from hybrid_ie.core.result import Outcome
from hybrid_ie.portuguese.verbs import INFINITIVE, TELLS_OUTCOME
from hybrid_ie.record.events.minute import Mark, Minute, Vote

_ACTION = re.compile(
    rf"(?<![\w-])(?P<negated>nao (?:\w+ )??)?(?P<verb>{INFINITIVE}|(?:aprova|ratifica|rejei|homologa)cao"
    r"|(?:in)?deferimento|retirada|adiamento|tomado(?= conhec))(?![\w-])"
)
_NOT_VERBS = re.compile(
    r"por|parecer|qualquer|quaisquer|quer|lugar|mulher|par|mar|lar|ter|ser|estar|haver|auxiliar|militar|familiar"
    r"|\w*(?:escol|titul|particul|regul|complement|parlament|prelimin|limin|disciplin|popul)ar"
)
_GOVERNED = re.compile(r"\b(?:de|para|por|a|ao|sem|apos|e de)(?: se| nao)? $")
_LIST_MARKER = re.compile(r"(?:[a-z]\)|[\W\d])*")
_PHRASE_END = re.compile(
    r"[,;:(\n]|\.(?: |$)| (?:por (?:unanim|maioria)|nos termos|ao abrigo|com \w+ (?:vot|abst)|e \w+[aei]r\b)|$"
)
_TRAILING = re.compile(r"(?: (?:[ao]s?|um|uma|d[aeo]s?|com|e|por|[-–]))*[^\w”\"»)]*$")
_REFUSES = re.compile(
    r"\w+ (?:\w+ ){0,3}(?:desfavorave|nao favorave|negativo|improceden|(?:[ao] )?indeferimento)"
    r"|.*(?:intencao|sentido|projeto) d[eo] (?:indefer|nao |rejei|recus)"
)
_GRANTS = re.compile(r"\w+ (?:\w+ ){0,3}(?:favoravel|provimento|procedente)")
_SETS_ASIDE = re.compile(
    r"toma(?:r|do) (?:\w+ )?(?:conhecimento|nota)|(?:suspender|interromper) a (?:apreciac|votac|discuss)|baixar"
    r"|devolver o (?:proc|assunto)|(?:remeter|submeter|deixar|agendar|passar) .*\b(?:proxima (?:reuniao|sessao)"
    r"|nova (?:apreciac|analis))"
)
# "Retirar o ponto" sets an item aside; "retirar o amianto" is a decision like any other.
_AGENDA_OBJECT = re.compile(
    r"[\w-]+(?:$| (?:\w+ ){0,3}(?:ponto|assunto|propost|processo|mocao|projeto|pedido|ordem|pauta|votac|decisao|aprecia"
    r"|delibera|discuss|document|materia|requerim|recomend|reuniao|sessao))"
)
_LONGEST_ACTION = 110
_LOOK_AROUND = 1500


class Action(NamedTuple):
    start: int
    end: int
    outcome: Outcome  # unknown where the verb is not one that we know


def actions_after(vote: Vote, minute: Minute) -> list[Action]:
    """Those that follow the voting word. After a colon they go on, one to a paragraph."""
    end, limit = vote.end, min(minute.item_end(vote.start) - 1, vote.end + _LOOK_AROUND)
    while end < limit and (minute.text[end - 1] in ":;" or (end > vote.end and _opening_verb(end + 1, minute))):
        following = minute.sentence(end + 1)[1]
        if any(mark.label == "VOTING" for mark in minute.marks_between(end, following)):
            break
        end = max(following, end + 1)
    return [_read(found, vote, minute) for found in _verbs(vote.voting.end, end, minute)]


def actions_before(vote: Vote, minute: Minute) -> list[Action]:
    """Those earlier in its sentence, or else those that open the sentences before it."""
    verbs = _verbs(vote.start, vote.voting.start, minute) or [
        found
        for found in _verbs(max(vote.lead_in, vote.start - _LOOK_AROUND), vote.start, minute)
        if _opening_verb(minute.sentence(found.start())[0], minute) == found.span()
    ]
    return [_read(found, vote, minute) for found in verbs]


def read_action(mark: Mark, vote: Vote, minute: Minute) -> Action:
    """One that a member linked to the vote."""
    found = _ACTION.match(minute.plain, mark.start)
    return _read(found, vote, minute) if found else Action(mark.start, mark.end, "unknown")


def _verbs(start: int, end: int, minute: Minute) -> list[re.Match[str]]:
    return [found for found in _ACTION.finditer(minute.plain, start, end) if _is_deciding(found, minute)]


def _opening_verb(start: int, minute: Minute) -> tuple[int, int] | None:
    marker = _LIST_MARKER.match(minute.plain, start, start + 12)
    found = _ACTION.match(minute.plain, marker.end() if marker else start)
    return found.span() if found and _is_deciding(found, minute) else None


def _is_deciding(found: re.Match[str], minute: Minute) -> bool:
    mark = minute.mark_at(found.start("verb"))
    is_spoken_for = mark and (mark.label not in ("SUBJECT", "VOTING") or mark.start < found.start())
    if is_spoken_for or _NOT_VERBS.fullmatch(found["verb"]):
        return False
    before = minute.plain[max(0, found.start() - 12) : found.start()]
    if not re.fullmatch(f"{INFINITIVE}|tomado", found["verb"]):
        return bool(re.search(r"(?:,|dade|oria|ou|ado) (?:pel[ao]|[ao]|sua|a sua) $", before))
    return not _GOVERNED.search(before)


def _read(found: re.Match[str], vote: Vote, minute: Minute) -> Action:
    end = found.end()
    stop = _PHRASE_END.search(minute.plain, end, end + _LONGEST_ACTION)
    reach = stop.start() if stop else end
    outcome = _outcome(minute.plain[found.start("verb") : reach])
    if found["negated"]:
        outcome = "rejected" if outcome == "approved" else "unknown"
    elif outcome == "other" and "favoravelmente" in minute.plain[reach : vote.end]:
        outcome = "approved"  # "tomar conhecimento e pronunciar-se favoravelmente"
    if reach == end + _LONGEST_ACTION:
        reach = max(end, minute.plain.rfind(" ", end, reach))
    reach = min([reach, *(mark.start for mark in minute.marks_between(end, reach))])
    return Action(found.start(), end + len(_TRAILING.sub("", minute.plain[end:reach])), outcome)


def _outcome(phrase: str) -> Outcome:
    if _SETS_ASIDE.match(phrase):
        return "other"
    if verb := TELLS_OUTCOME.match(phrase):
        is_matter = verb.lastgroup == "other" and not _AGENDA_OBJECT.match(phrase)
        return "unknown" if is_matter else cast(Outcome, verb.lastgroup)
    return "rejected" if _REFUSES.match(phrase) else "approved" if _GRANTS.match(phrase) else "unknown"
