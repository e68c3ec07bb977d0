"""The words on which a vote or a roll turns, so that one slip in them would misreport it."""

_VERBS = {
    ("aprov", "reprov", "desaprov", "rejeit", "deliber", "ratific"): "ar ou aram ado ada ados adas",
    ("defer", "indefer"): "ir iu iram ido ida idos idas imento",
}
_OTHERS = (
    "não contra contrário contrários favor favorável favoráveis desfavorável desfavoráveis abstenção abstenções "
    "absteve abstiveram unanimidade maioria votação aprovação rejeição deliberação unanimemente"
)
_OF_A_ROLL = "presidente presidência vereador vereadora vereadores secretário secretária presentes ausente ausentes"

DECISIVE_WORDS = (
    *(stem + ending for stems, endings in _VERBS.items() for stem in stems for ending in endings.split()),
    *_OTHERS.split(),
)
MENDED_WORDS = (*DECISIVE_WORDS, *_OF_A_ROLL.split())
# Beside one of these, a piece of such a word may be a word of its own: "de ferir", "rejeita do".
JOINING_WORDS = frozenset("a o e as os da do das dos de na no ia ou".split())  # noqa: SIM905
