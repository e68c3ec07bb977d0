"""The wear that real minutes show: long debate, capitals, lost accents, broken lines, page furniture, masks."""

import re
from itertools import accumulate, pairwise
from random import Random

from hybrid_ie.corpus.expansion import Expansion, Run, rewrite, text_of

_NO_ACCENTS = str.maketrans("áàâãéêíóôõúçÁÀÂÃÉÊÍÓÔÕÚÇ", "aaaaeeioooucAAAAEEIOOOUC")
_HEADING_END = re.compile(r"(?<!:)\n|^\. (?=[A-Z])")
_PARAGRAPH_ENDS = ["\n", "\n", " ------------\n", "--------\n-----", "________\n"]
_OLD_SPELLING = {"ata": "acta", "projeto": "projecto", "ação": "acção", "atividades": "actividades", "ato": "acto"}


def lengthen(runs: list[Run], expansion: Expansion, random: Random) -> list[Run]:
    """Put debate between the heading and the vote, and after the vote, as real items have."""
    if random.random() < 0.15:
        runs = [*runs, Run("\n"), *expansion.expand("padding_after")]
    if random.random() < 0.6:
        return runs
    for at, run in enumerate(runs):
        if run.label not in (None, "SUBJECT"):
            break
        if not run.label and (edge := _HEADING_END.search(run.text)) and len(text_of(runs[:at])) + edge.start() > 25:
            opening, rest = Run(run.text[: edge.end()]), Run(run.text[edge.end() - 1 :])
            return [*runs[:at], opening, *expansion.expand("padding_before"), rest, *runs[at + 1 :]]
    return runs


def wear(runs: list[Run], expansion: Expansion, random: Random) -> list[Run]:
    def sometimes(pattern: str, replacement: str, rate: float) -> list[Run]:
        def change(found: re.Match[str]) -> str:
            return replacement if random.random() < rate else found[0]

        return rewrite(runs, lambda text: re.sub(pattern, change, text))

    if random.random() < 0.05:
        runs = rewrite(runs, lambda text: re.sub(r"\w+", lambda word: _OLD_SPELLING.get(word[0], word[0]), text))
    if random.random() < 0.05:
        runs = rewrite(runs, str.upper)
    if random.random() < 0.02:
        runs = rewrite(runs, lambda text: text.translate(_NO_ACCENTS))
    if random.random() < 0.06:
        runs = sometimes(r"(?<=[a-z])[a-zãçé](?=[a-z])", random.choice(["", "l", "c", "i"]), 0.008)
    if random.random() < 0.1:
        runs = sometimes(r"\d[\d./]{2,}\d", "*****", 0.6)
    if random.random() < 0.12:
        runs = sometimes(r",(?= *$)|^,", "", 0.5)
    if random.random() < 0.3:
        runs = sometimes("[–—]", random.choice(["-", "--", "–"]), 1)
    if random.random() < 0.05:
        runs = [Run(run.text.upper(), run.label) if "VOTER" in str(run.label) else run for run in runs]
    elif random.random() < 0.05:
        at = random.randrange(len(runs))
        runs = [*runs[:at], *rewrite(runs[at:], str.upper)]
    if random.random() < 0.35:
        runs = sometimes("\n", " ", 1)
    elif random.random() < 0.12:
        runs = sometimes(" ", "\n", 0.03)
    elif random.random() < 0.4:
        runs = _wrapped(sometimes("\n", random.choice(_PARAGRAPH_ENDS), 1), random.randint(60, 115))
    return _with_page_break(runs, expansion, random) if random.random() < 0.18 else runs


def _wrapped(runs: list[Run], width: int) -> list[Run]:
    text = re.sub(rf"(?m)(?=[^\n]{{{width}}})([^\n]{{1,{width}}}) ", "\\1\n", text_of(runs))
    edges = pairwise(accumulate((len(run.text) for run in runs), initial=0))
    return [Run(text[start:end], run.label) for run, (start, end) in zip(runs, edges, strict=True)]


def _with_page_break(runs: list[Run], expansion: Expansion, random: Random) -> list[Run]:
    gaps = [(at, gap) for at, run in enumerate(runs) if not run.label for gap in re.finditer(r"\s", run.text)]
    if not gaps:
        return runs
    ((at, gap),) = random.choices(gaps, [12 if gap[0] == "\n" else 1 for _, gap in gaps])
    furniture = "\n".join(text_of(expansion.expand("page_furniture")) for _ in range(random.choice([1, 1, 2, 2, 3])))
    broken = Run(f"{runs[at].text[: gap.start()]}\n{furniture}\n{runs[at].text[gap.end() :]}")
    return [*runs[:at], broken, *runs[at + 1 :]]
