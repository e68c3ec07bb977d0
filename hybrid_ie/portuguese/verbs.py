"""The verbs of deciding. Patterns are for folded text."""

import re
from typing import cast

from hybrid_ie.core.result import Outcome

DEFEATS = r"rejeit|rejeic|reprov|chumb|derrub|desaprov|inviabiliz"
_REFUSES = rf"{DEFEATS}|indefer|indefir|recus|deneg|neg(?=ar|ou|ad)"
SETS_ASIDE = r"retir|adi(?=a[rdm]|ou)|sobrest|protel"
ELECTS = r"(?:re)?ele(?:g|it)"
APPOINTS = re.compile(r"\b(?:designa|nomea|indica|representante)")
_APPROVES = r"aprov|defer|ratific|autoriz"
_GRANTS = (
    rf"{_APPROVES}|homolog|conced|atribu|concord|aceit|adjudic|isent|submet|remet|ced|celebr|apoi"
    rf"|sancion|acat|nome|design|{ELECTS}|admit|acolh|justific|reconhec|valid|licenci|comparticip|subscrev"
    r"|referend|mant(?=id)|renov|prorrog|adquir|alien|contrat|fix|transfer|ader|adot|pag|vend|do(?=ar)|cri(?=ar)"
)
_ENDING = r"(?:[aei]r|ou|[ei]u|[aei]ram|[aei]m?|[ai]d[oa]s?|[oa]s?|a?cao|ao|imento|amento)\b"

# The group that matches is the outcome.
TELLS_OUTCOME = re.compile(rf"(?:(?P<rejected>{_REFUSES})|(?P<other>{SETS_ASIDE})|(?P<approved>{_GRANTS})){_ENDING}")
# The forms that a result takes, of the verbs that seldom mean anything else.
PLAIN_RESULT = rf"(?:{_APPROVES}|{_REFUSES}|{SETS_ASIDE})(?:[ai]d[oa]s?|[ai]r|ou|iu)\b|deliber(?:ou|ad|acao ?:)"
# These say that something was decided, but not what.
RESOLVES = re.compile(r"deliber(?!ac)|decid|resolv|acord[oa]|entend|determin")
NAMES_VOTE = re.compile(r"votac|deliberac|decisao|resultado|eleic|apura|escrutinio|votad")
INFINITIVE = r"\w*(?:[aei]r|por)(?:-[a-z]+)?|\w+[ae]-l[oa]s?"
LIKE_INFINITIVES = (
    r"por|parecer|qualquer|quaisquer|quer|lugar|mulher|par|mar|lar|ter|ser|estar|haver|auxiliar|militar|familiar"
    r"|\w*(?:escol|titul|particul|regul|complement|parlament|prelimin|limin|disciplin|popul)ar"
)
ACTION_NOUNS = r"(?:aprova|ratifica|rejei|homologa)cao|(?:in)?deferimento|retirada|adiamento"
AGREES = ("concord", "acolh", "homolog")
# A refusal that is proposed, advised or upheld.
REFUSAL = re.compile(
    r"\b(?:indefer|indefir|rejeicao|recus[ae]r?\b|arquivamento|parecer (?:\w+ )?(?:desfavoravel|contrario)"
    r"|improceden|inviabilidade|inviave|(?:de)?neg(?:ou|ar|ad[oa])\b"
    r"|nao (?:se |ser |seja )?(?:aceit|aprov|reconhec|atribu|autoriz|conce|adjudic|admis|defer))"
)

_NOT = re.compile(rf"nao (?:\w+ )??(?=(?:{INFINITIVE})\b)")
TAKES_NOTE = re.compile(r"toma(?:r|do) (?:\w+ )?(?:conhecimento|nota)")
_TAKES_NO_SIDE = re.compile(
    rf"{TAKES_NOTE.pattern}|(?:suspender|interromper) a (?:apreciac|votac|discuss)|baixar"
    r"|devolver o (?:proc|assunto)|(?:remeter|submeter|deixar|agendar|passar) .*\b(?:proxima (?:reuniao|sessao)"
    r"|nova (?:apreciac|analis))"
)
# "Retirar o ponto" sets an item aside; "retirar o amianto" is a decision like any other.
_ON_THE_AGENDA = re.compile(
    r"[\w-]+(?:$| (?:\w+ ){0,3}(?:ponto|assunto|propost|processo|mocao|projeto|pedido|ordem|pauta|votac|decisao|aprecia"
    r"|delibera|discuss|document|materia|requerim|recomend|reuniao|sessao))"
)
# "Emitir parecer desfavorável", "dar provimento".
_OBJECT_TELLS = re.compile(
    r"(?P<rejected>\w+ (?:\w+ ){0,3}(?:desfavorave|nao favorave|negativo|improceden|indeferimento)"
    r"|.*(?:intencao|sentido|projeto) d[eo] (?:indefer|nao |rejei|recus))"
    r"|(?P<approved>\w+ (?:\w+ ){0,3}(?:favoravel|provimento|procedente))"
)


def outcome_told(word: str) -> Outcome | None:
    return cast(Outcome, verb.lastgroup) if (verb := TELLS_OUTCOME.match(word)) else None


def action_outcome(phrase: str) -> Outcome:
    """What becomes of the matter if this is decided: "indeferir o pedido", "não autorizar"."""
    if negation := _NOT.match(phrase):
        return "rejected" if action_outcome(phrase[negation.end() :]) == "approved" else "unknown"
    if _TAKES_NO_SIDE.match(phrase):
        return "other"
    if told := outcome_told(phrase):
        return "unknown" if told == "other" and not _ON_THE_AGENDA.match(phrase) else told
    return cast(Outcome, found.lastgroup) if (found := _OBJECT_TELLS.match(phrase)) else "unknown"
