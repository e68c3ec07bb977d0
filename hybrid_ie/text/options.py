"""Find the options of a form that were left unticked: "☒ Aprovado ☐ Rejeitado" says only the first."""

import re
from collections.abc import Iterator

_TICKED = r"[☒☑✓]|\( ?[xX] ?\)|\[ ?[xX] ?\]"
_UNTICKED = r"☐|\( {1,3}\)|\[ {1,3}\]"
_BOX = re.compile(f"(?P<ticked>{_TICKED})|{_UNTICKED}")
_LABEL_AFTER = re.compile(r"[^|;]{0,60}")
_LABEL_BEFORE = re.compile(r"[^|;:]{0,60}$")
_LINE = re.compile(r"[^\r\n\f]+")


def unticked_options(text: str) -> Iterator[tuple[int, int]]:
    if not re.search(_UNTICKED, text) or not re.search(_TICKED, text):
        return
    for line in _LINE.finditer(text):
        boxes = list(_BOX.finditer(text, *line.span()))
        edges = [line.start(), *(edge for box in boxes for edge in box.span()), line.end()]
        labels_first = bool(boxes) and not text[edges[-2] : edges[-1]].strip(" \t.;")
        for at, box in enumerate(boxes):
            before, after = edges[2 * at], edges[2 * at + 3]
            if box["ticked"]:
                continue
            if labels_first and (label := _LABEL_BEFORE.search(text, max(before, box.start() - 60), box.start())):
                yield label.start(), box.end()
            elif (label := _LABEL_AFTER.match(text, box.end(), after)) and len(label[0]) < 60:
                yield box.start(), label.end()
