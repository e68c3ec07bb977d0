"""The verbs of deciding. Patterns are for folded text."""

import re

DEFEATS = r"rejeit|rejeic|reprov|chumb|derrub|desaprov|inviabiliz"
_REFUSES = rf"{DEFEATS}|indefer|indefir|recus|deneg|neg(?=ar|ou|ad)"
_SETS_ASIDE = r"retir|adi(?=a[rdm]|ou)|sobrest|protel"
_GRANTS = (
    r"aprov|defer|ratific|homolog|autoriz|conced|atribu|concord|aceit|adjudic|isent|submet|remet|ced|celebr|apoi"
    r"|sancion|acat|nome|design|eleg|eleit|reelei|admit|acolh|justific|reconhec|valid|licenci|comparticip|subscrev"
    r"|referend|mant(?=id)|renov|prorrog|adquir|alien|contrat|fix|transfer|ader|adot|pag|vend|do(?=ar)|cri(?=ar)"
)
_ENDING = r"(?:[aei]r|ou|[ei]u|[aei]ram|[aei]m?|[ai]d[oa]s?|[oa]s?|a?cao|ao|imento|amento)\b"

# The group that matches is the outcome.
TELLS_OUTCOME = re.compile(rf"(?:(?P<rejected>{_REFUSES})|(?P<other>{_SETS_ASIDE})|(?P<approved>{_GRANTS})){_ENDING}")
# These say that something was decided, but not what.
RESOLVES = re.compile(r"deliber(?!ac)|decid|resolv|acord[oa]|entend|determin")
NAMES_VOTE = re.compile(r"votac|deliberac|decisao|resultado|eleic|apura|escrutinio|votad")
INFINITIVE = r"\w*(?:[aei]r|por)(?:-[a-z]+)?|\w+[ae]-l[oa]s?"
