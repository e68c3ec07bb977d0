"""The phrases that say what was decided: "indeferir o pedido", "não autorizar"."""

import re
from typing import NamedTuple

from hybrid_ie.core.result import Outcome
from hybrid_ie.portuguese.verbs import ACTION_NOUNS, INFINITIVE, LIKE_INFINITIVES, action_outcome
from hybrid_ie.record.events.minute import Mark, Minute, Vote

_ACTION = re.compile(
    rf"(?<![\w-])(?:nao (?:\w+ )??)?(?<!\bde )(?<!\bpara )(?<!\bsem )(?<!\bapos )"
    rf"(?P<verb>(?<!\ba )(?<!\bao )(?<!\bpor )(?!(?:{LIKE_INFINITIVES})\b)(?:{INFINITIVE})|tomado(?= conhec)"
    rf"|(?:(?<=\bpel[ao] )|(?<=, [ao] )|(?<=\bsua ))(?:{ACTION_NOUNS}))(?![\w-])"
)
_PHRASE_END = re.compile(
    r"[,;:(\n]|\.(?: |$)| (?:por (?:unanim|maioria)|nos termos|ao abrigo|com \w+ (?:vot|abst)|e \w+[aei]r\b)|$"
)
_TRAILING = re.compile(r"(?: (?:[ao]s?|um|uma|d[aeo]s?|com|e|por|[-–]))*[^\w”\"»)]*$")
_LONGEST_ACTION, _LOOK_AHEAD, _LIST_MARKER = 110, 1500, 5  # characters


class Action(NamedTuple):
    start: int
    end: int
    outcome: Outcome  # unknown where the verb is not one that we know


def linked_actions(vote: Vote, minute: Minute) -> list[Action]:
    """A member's quote may be only the verb, so its outcome is read to the end of the phrase."""
    reaches = {mark: max(mark.end, _phrase_end(mark.end, minute)) for mark in vote.marks("ACTION")}
    return [Action(m.start, m.end, action_outcome(minute.plain[m.start : end])) for m, end in reaches.items()]


def actions_after(vote: Vote, minute: Minute) -> list[Action]:
    """For a member that links none, and to see a mixed decision. After a colon they go on, one to a paragraph."""
    end, limit = vote.end, minute.afterword_end(vote, _LOOK_AHEAD) - 1
    while end < limit and (minute.text[end - 1] in ":;" or (end > vote.end and _opens_with_verb(end + 1, minute))):
        end = max(minute.sentence(end + 1)[1], end + 1)
    found = _ACTION.finditer(minute.plain, vote.voting.end, end)
    return [_read(verb, minute) for verb in found if _is_free(verb, minute.mark_at(verb.start("verb")))]


def action_before(vote: Vote, minute: Minute) -> list[Action]:
    """A decision may be set out first, and then said to be "tomada por unanimidade"."""
    start = minute.sentence(max(0, vote.start - 2))[0]
    if not vote.lead_in <= start < vote.start or not _opens_with_verb(start, minute):
        return []
    return [_read(verb, minute) for verb in _ACTION.finditer(minute.plain, start, vote.start)][:1]


def _opens_with_verb(start: int, minute: Minute) -> bool:
    found = _ACTION.search(minute.plain, start, start + 40)
    return bool(found and found.start() - start <= _LIST_MARKER)


def _is_free(verb: re.Match[str], mark: Mark | None) -> bool:
    return not mark or (mark.label in ("SUBJECT", "VOTING") and mark.start >= verb.start())


def _phrase_end(start: int, minute: Minute) -> int:
    stop = _PHRASE_END.search(minute.plain, start, start + _LONGEST_ACTION)
    end = stop.start() if stop else start
    return end if end < start + _LONGEST_ACTION else max(start, minute.plain.rfind(" ", start, end))


def _read(verb: re.Match[str], minute: Minute) -> Action:
    reach = _phrase_end(verb.end(), minute)
    outcome = action_outcome(minute.plain[verb.start() : reach])
    reach = min([reach, *(mark.start for mark in minute.marks_between(verb.end(), reach))])
    return Action(verb.start(), verb.end() + len(_TRAILING.sub("", minute.plain[verb.end() : reach])), outcome)
