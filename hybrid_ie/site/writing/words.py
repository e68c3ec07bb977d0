"""The site's wording in one language: its own, and what it shares with the review page."""

from pathlib import Path

from hybrid_ie.output import wording


class Words:
    def __init__(self, language: str) -> None:
        known = wording.shared() | wording.read(Path(__file__).with_name("wording"))
        self._forms = {key: both[wording.LANGUAGES.index(language)].split("|") for key, both in known.items()}
        self._months = self("months").split()

    def __call__(self, key: str, *values: object) -> str:
        """Each `{}` takes the next value, and "one|many" goes by the first."""
        forms = self._forms[key]
        if not values:
            return forms[-1]
        form = forms[0] if values[0] == 1 else forms[-1]
        return form.format(*(self.number(value) if isinstance(value, int) else value for value in values))

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self("thousands"))

    def date(self, day: str | None, *, short: bool = False) -> str:
        if not day:
            return self("undated")
        year, month, number = day.split("-")
        name = self._months[int(month) - 1]
        return self("shortDate" if short else "longDate", str(int(number)), name[:3] if short else name, year)

    def listed(self, items: list[str]) -> str:
        return self("and", ", ".join(items[:-1]), items[-1]) if len(items) > 1 else "".join(items)
