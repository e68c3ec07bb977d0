"""An archive's answers as `votes --hide-private` gives them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from hybrid_ie.archive import Archive, DocumentSummary, Matter, Step, VoteQuery
from hybrid_ie.archive.matters.records import subject_of
from hybrid_ie.archive.names import plain
from hybrid_ie.core.result import Result
from hybrid_ie.privacy.messages import FileNames, hidden_warning
from hybrid_ie.privacy.results import hidden_result
from hybrid_ie.text.view import tidy


class Hiding:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._screen = lru_cache(256)(archive.screens())
        self._files = FileNames()

    def result(self, result: Result) -> Result:
        return hidden_result(result, self._screen(result.id), self._files, in_place=True)

    def matter(self, matter: Matter) -> Matter:
        steps = [self._step(step) for step in matter.steps]
        titles = {subject_of(old.event): subject_of(new.event) for old, new in zip(matter.steps, steps, strict=True)}
        return matter.model_copy(update={"steps": steps, "title": titles.get(matter.title or "") or None})

    def _step(self, step: Step) -> Step:
        hidden = self.result(Result(id=step.key, source=step.source, text="", events=[step.event]))
        return step.model_copy(update={"key": hidden.source, "source": hidden.source, "event": hidden.events[0]})

    def documents(self) -> Iterator[DocumentSummary]:
        summaries = self._archive.documents()
        sources = {each.key: self._files.hidden(each.source, self._screen(each.key)) for each in summaries}
        for each in summaries:
            cited = Result(id=each.name, source=each.source, text="", warnings=each.warnings).cited()
            warnings = [hidden_warning(warning, each.source, self._screen(each.key)) for warning in cited.warnings]
            names = dict.fromkeys(("key", "name", "source"), sources[each.key])
            copied = {"duplicate_of": sources.get(each.duplicate_of or ""), "warnings": warnings}
            yield each.model_copy(update=names | copied)

    def people(self, records: Iterator[dict[str, Any]], query: VoteQuery) -> Iterator[dict[str, Any]]:
        """A voter who is no known member is hidden here if they are hidden in any of their votes."""
        hidden = {}
        for result in self._archive.results(query.model_copy(update={"voter": None, "party": None, "stance": None})):
            for voter in (voter for event in result.events for voter in event.voters if not voter.person):
                if (shown := self._screen(result.id).hide(voter)) != voter.text:
                    hidden[plain(tidy(voter.text))] = tidy(shown)
        for record in records:
            for column in record.keys() & {"name", "other"}:
                record[column] = hidden.get(plain(record[column]), record[column])
            yield record
