"""Matters that change what a yes or a no means: a postponement, a refusal, a veto."""

import re

from hybrid_ie.record.events.minute import NEAR, Minute, Vote

_SETTING_ASIDE = re.compile(
    r"\b(?:adiamento(?! d[aeo]s? (?:praz|pagam|obra|inicio|data))|pedido de (?:vistas?|retirada)"
    r"|retirada d[aeo]s? (?:ordem|pauta|ponto|propost|projeto|assunto|mocao))\b"
)
_AMENDMENT = re.compile(r"\b(?:discussao|votacao),? (?:d?a|d?o) (?:(?:sub)?emenda|substitutivo)\b")
_REFUSAL = re.compile(
    r"\b(?:indefer|indefir|vetos?\b|rejeicao|recus[ae]r?\b|arquivamento|parecer (?:\w+ )?(?:desfavoravel|contrario)"
    r"|improceden|inviabilidade|inviave|(?:de)?neg(?:ou|ar|ad[oa])\b"
    r"|nao (?:se |ser |seja )?(?:aceit|aprov|reconhec|atribu|autoriz|conce|adjudic|admis|defer))"
)
_FALLS_SHORT = re.compile(r"\b(?:nao|sem) (?:\w+ ){1,4}(?:dois tercos|2/3|maioria (?:absoluta|qualificada|\w+ida))")


def sets_aside(vote: Vote, action: tuple[int, int] | None, minute: Minute) -> bool:
    """To approve a postponement is to postpone."""
    decided = minute.plain[action[0] : min(action[1] + 60, vote.end)] if action else ""
    lead = minute.plain[vote.start : vote.voting.start][-60:]
    return bool(_SETTING_ASIDE.search(f"{_subject(vote, minute)[:90]} {lead} {decided}"))


def is_refusal(vote: Vote, minute: Minute) -> bool:
    """To approve a refusal is no plain yes."""
    around = minute.plain[max(vote.lead_in, vote.start - NEAR) : vote.end]
    return bool(_REFUSAL.search(f"{_subject(vote, minute)} {around}"))


def may_fall_short(vote: Vote, minute: Minute) -> bool:
    """More votes for than against may not be enough."""
    return bool(_FALLS_SHORT.search(minute.plain, vote.start, minute.sentence(vote.end + 1)[1]))


def may_be_side_matter(vote: Vote, minute: Minute) -> bool:
    """A request to postpone, or an amendment, that came between the matter and the vote may be what was voted."""
    if not vote.subject:
        return False
    start = max(vote.subject.end, vote.lead_in, vote.start - NEAR)
    return any(kind.search(minute.plain, start, vote.voting.start) for kind in (_SETTING_ASIDE, _AMENDMENT))


def may_be_veto(vote: Vote, minute: Minute) -> bool:
    """Whether a veto may be what fell, where the subject is the bill."""
    is_subject = vote.subject is not None and "veto" in minute.words(vote.subject)
    return "veto" in minute.plain[vote.start : vote.end] and not is_subject


def _subject(vote: Vote, minute: Minute) -> str:
    """With the few words before it."""
    return minute.plain[max(0, vote.subject.start - 30) : vote.subject.end] if vote.subject else ""
