"""Find the numbers that many minutes print in the margin, beside every line or every fifth one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

STEPS = (1, 2, 5, 10)
_FEWEST_LINES = 6
_SURELY_MARGIN = 25  # more lines than a list has without one that wraps
_SHORTEST_LINES = 25  # characters, on average
_MID_SENTENCE = 0.15
_SLACK = 12  # lines of a footer and a header, which have no numbers
_AT_START = re.compile(r"[ \t]*(?P<number>\d{1,5})\.?(?:[ \t]+|$)")
_AT_END = re.compile(r"(?:^|[ \t]|(?<=--))(?P<number>\d{1,5})[ \t]*$")
_LINE = re.compile(r"[^\r\n\f]+")


class _Number(NamedTuple):
    value: int
    line: int
    place: tuple[int, int]


def is_running_text(lines: Sequence[str]) -> bool:
    """Whether numbered lines go on from one another, as the entries of a list or a table do not."""
    if len(lines) < _FEWEST_LINES or sum(map(len, lines)) < _SHORTEST_LINES * len(lines):
        return False
    carried_on = sum(line[:1].islower() and not line.endswith(";") for line in lines)
    in_capitals = sum(line.isupper() and line[0].isalpha() and len(line) > 2 * _SHORTEST_LINES for line in lines)
    return carried_on >= _MID_SENTENCE * len(lines) or in_capitals >= max(_SURELY_MARGIN, len(lines) / 2)


def line_numbers(text: str) -> Iterator[tuple[int, int]]:
    """Where they stand in a text that has lost its geometry: at the start of lines, at their end, or between them."""
    lines = [line for line in _LINE.finditer(text) if not line[0].isspace()]
    for find in (_AT_START.match, _last_number):
        numbers = [
            _Number(int(found["number"]), at, (line.start() + found.start(), line.start() + found.end()))
            for at, line in enumerate(lines)
            if (found := find(line[0]))
        ]
        for step in STEPS:
            runs = [run for run in _runs(numbers, step) if len(run) > 1]
            sure = [run for run in runs if _is_margin(run, step, lines)]
            # Where each page counts afresh, the last one may be too short to tell by.
            ends = {run[-1].line + gap for run in sure for gap in range(1, _SLACK + step)}
            short = [run for run in runs if run[0].value == step and run[0].line in ends]
            yield from (number.place for run in sure + short for number in run)


def _last_number(line: str) -> re.Match[str] | None:
    return _AT_END.search(line, max(0, len(line.rstrip()) - 7)) if line.rstrip()[-1].isdigit() else None


def _runs(numbers: list[_Number], step: int) -> list[list[_Number]]:
    """Numbers that count up by the step, each soon after the last. Blank lines may have used some up."""
    runs: list[list[_Number]] = []
    awaited: dict[int, list[_Number]] = {}
    for before, number in pairwise([_Number(-1, -1, (0, 0)), *numbers]):
        if number.value % step or (step > 1 and number.value == before.value + 1):
            continue
        run = awaited.pop(number.value, None) or awaited.pop(number.value - step, None)
        if run is None or number.line - run[-1].line > step + _SLACK:
            runs.append(run := [])
        run.append(number)
        awaited[number.value + step] = run
    return runs


def _is_margin(run: list[_Number], step: int, lines: list[re.Match[str]]) -> bool:
    spanned = [line[0].strip() for line in lines[run[0].line : run[-1].line + 1]]
    worded = [line for line in spanned if not line.isdigit()]
    if len(run) < (_FEWEST_LINES if step == 1 else 3) or not 0.6 * len(worded) <= step * len(run):
        return False
    if step > 1 and len(worded) < 0.6 * step * (len(run) - 1):
        return False
    if not worded:
        return len(run) >= _SURELY_MARGIN  # a page's numbers, all copied before its text
    numbered = [lines[number.line][0].strip() for number in run]
    # A list's entries may wrap too, but none starts in mid-sentence.
    judged = numbered if step == 1 and not numbered[0].isdigit() else worded
    return is_running_text([line[found.end() :] if (found := _AT_START.match(line)) else line for line in judged])
