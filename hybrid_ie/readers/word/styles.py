"""Settings that a paragraph or a run takes from its style."""

from hybrid_ie.readers.word.elements import ON, Element, indexed, setting

_STRIKES = ("rPr/strike", "rPr/dstrike")


class Styles:
    def __init__(self, styles: Element | None) -> None:
        self._styles = indexed(styles, "style", "styleId")
        self._found: dict[tuple[str | None, str], str | None] = {}

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        own = setting(paragraph, path)
        return self._of_style(setting(paragraph, "pPr/pStyle"), path) if own is None else own

    def of_run(self, run: Element, paragraph: Element, path: str) -> str | None:
        styles = setting(run, "rPr/rStyle"), setting(paragraph, "pPr/pStyle")
        return setting(run, path) or self._of_style(styles[0], path) or self._of_style(styles[1], path)

    def is_struck(self, run: Element, paragraph: Element) -> bool:
        return any(self.of_run(run, paragraph, path) in ON for path in _STRIKES)

    def is_hidden(self, run: Element, paragraph: Element) -> bool:
        return self.of_run(run, paragraph, "rPr/vanish") in ON

    def _of_style(self, name: str | None, path: str) -> str | None:
        if (name, path) not in self._found:
            value, style = None, self._styles.get(name)
            for _ in self._styles:  # styles may be based on each other in a circle
                if value is not None or style is None:
                    break
                value, style = setting(style, path), self._styles.get(setting(style, "basedOn"))
            self._found[name, path] = value
        return self._found[name, path]
