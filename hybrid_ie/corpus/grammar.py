"""Parse the corpus's grammar files. The format is in docs/research/corpus.md."""

import re
from dataclasses import dataclass
from pathlib import Path

_WEIGHT = re.compile(r"(\d+(?:\.\d+)?)\* ")
_TOKEN = re.compile(r"\\.|\{[^{}]*\}|\[(?:\*|[A-Z-]+(?::\w+)?) |[][<>|{}]|[^][<>|{}\\]+")
_RANGE = re.compile(r"(\d+)\.\.(\d+)")
_GUARD = re.compile(r"\?(\w+)([=<>])(\w+)")
_REFERENCE = re.compile(
    r"(?P<rule>\$?\w+)(?P<binding>#\w+)?(?:@(?P<group>\w+))?(?:~(?P<vote>[\w/]+))?"
    r"(?:\*(?P<least>\d+)-(?P<most>\d+))?"
    r"(?:>(?P<label>[A-Z-]+(?::\w+)?))?(?P<filters>(?:\|\w+)*)"
)


@dataclass(frozen=True)
class Reference:
    rule: str
    binding: str | None
    repeats: tuple[int, int]
    label: str | None
    filters: tuple[str, ...]
    group: str | None = None
    vote: str | None = None


@dataclass(frozen=True)
class Guard:
    name: str
    relation: str
    value: str


@dataclass(frozen=True, eq=False)
class Choice:
    options: list["Template"]
    weights: list[float]
    is_habit: bool = False


@dataclass(frozen=True)
class Marked:
    label: str
    content: "Template"


Template = list[str | range | Reference | Guard | Choice | Marked]
Rules = dict[str, Choice]


def read_rules(*paths: Path) -> Rules:
    """The rules of these files; alternatives under one name are merged."""
    rules: Rules = {}
    for path in paths:
        rule = None
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            if line.startswith("@"):
                rule = rules.setdefault(line[1:].strip(" !"), Choice([], [], is_habit=line.rstrip().endswith("!")))
                continue
            weight = _WEIGHT.match(line)
            try:
                if rule is None:
                    raise ValueError("text before the first @rule")
                rule.options.append(parse_template(line[weight.end() if weight else 0 :].strip(), rule.is_habit))
            except ValueError as error:
                raise ValueError(f"{path.name}, line {number}: {error}") from None
            rule.weights.append(float(weight[1]) if weight else 1.0)
    return rules


def parse_template(line: str, is_habit: bool = False) -> Template:
    template: Template = []
    enclosing: list[tuple[Choice | Marked, Template]] = []
    for token in _TOKEN.findall(line):
        inside = enclosing[-1][0] if enclosing else None
        if token == "<" or (token[0] == "[" and len(token) > 1):
            content: Template = []
            node = Choice([content], [1.0], is_habit) if token == "<" else Marked(token[1:-1], content)
            template.append(node)
            enclosing.append((node, template))
            template = content
        elif token == "|" and isinstance(inside, Choice):
            template = []
            inside.options.append(template)
            inside.weights.append(1.0)
        elif (token, type(inside)) in ((">", Choice), ("]", Marked)):
            template = enclosing.pop()[1]
        elif token in "[]>|{}":
            raise ValueError(f"stray {token!r}")
        else:
            template.append(_leaf(token))
    if enclosing:
        raise ValueError("a bracket is not closed")
    return template


def _leaf(token: str) -> str | range | Reference | Guard:
    if token[0] == "\\":
        return "\n" if token == "\\n" else token[1]
    if token[0] != "{":
        return token
    if numbers := _RANGE.fullmatch(token[1:-1]):
        return range(int(numbers[1]), int(numbers[2]) + 1)
    if guard := _GUARD.fullmatch(token[1:-1]):
        return Guard(*guard.groups())
    if not (found := _REFERENCE.fullmatch(token[1:-1])):
        raise ValueError(f"cannot read {token}")
    repeats = (int(found["least"] or 1), int(found["most"] or 1))
    filters = tuple(found["filters"].split("|")[1:])
    return Reference(found["rule"], found["binding"], repeats, found["label"], filters, found["group"], found["vote"])
