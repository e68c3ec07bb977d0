"""An archive whose answers are fit to pass on, as `votes --hide-private` gives them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from hybrid_ie.archive.matters.records import Matter, Step, subject_of
from hybrid_ie.archive.names import plain
from hybrid_ie.archive.queries.attendance import Attendance
from hybrid_ie.archive.queries.query import EVERY_VOTE, VoteQuery
from hybrid_ie.archive.queries.totals import Agreement, Councillor, Total
from hybrid_ie.archive.records import DocumentSummary
from hybrid_ie.archive.store import Archive
from hybrid_ie.core.result import Result
from hybrid_ie.privacy.messages import FileNames, hidden_warning
from hybrid_ie.privacy.results import hidden_result
from hybrid_ie.text.view import tidy


class HidingArchive(Archive):
    """Offsets stay those of the documents, and a document's key is its name as cited."""

    def __init__(self, path: str | Path) -> None:
        super().__init__(path, create=False)
        self._screen = lru_cache(16)(self.screens())
        self._files = FileNames()

    def results(self, query: VoteQuery = EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> Iterator[Result]:
        return map(self._hidden, super().results(query, offset=offset, limit=limit))

    def matters(self, query: VoteQuery = EVERY_VOTE, *, offset: int = 0, limit: int | None = None) -> list[Matter]:
        matters = super().matters(query, offset=offset, limit=limit)
        by_document = sorted((step for matter in matters for step in matter.steps), key=lambda step: step.key)
        hidden = {id(step): self._hidden_step(step) for step in by_document}
        for matter in matters:
            titles = {subject_of(step.event): subject_of(hidden[id(step)].event) for step in matter.steps}
            matter.title = titles.get(matter.title or "") or None
            matter.steps = [hidden[id(step)] for step in matter.steps]
        return matters

    def documents(self) -> list[DocumentSummary]:
        summaries, sources = super().documents(), {}
        for each in summaries:
            screen = self._screen(each.key)
            cited = Result(id=each.name, source=each.source, text="", warnings=each.warnings).cited()
            each.warnings = [hidden_warning(warning, each.source, screen) for warning in cited.warnings]
            sources[each.key] = self._files.hidden(each.source, screen)
        for each in summaries:
            each.key = each.name = each.source = sources[each.key]
            each.duplicate_of = sources.get(each.duplicate_of or "")
        return summaries

    def totals(self, query: VoteQuery = EVERY_VOTE) -> list[Total]:
        totals = super().totals(query)
        self._hide_strangers(totals, query)
        return totals

    def agreement(self, query: VoteQuery = EVERY_VOTE) -> Agreement:
        agreement = super().agreement(query)
        self._hide_strangers(agreement.voters, query)
        return agreement

    def attendance(self, query: VoteQuery = EVERY_VOTE, *, sources: bool = True) -> list[Attendance]:
        people, hidden = super().attendance(query), set()
        listed = [(each, person) for person in people for each in person.meetings]
        for each, person in sorted(listed, key=lambda pair: pair[0].key):
            screen = self._screen(each.key)
            each.key = each.file = self._files.hidden(each.file, screen)
            hidden |= {person.id} if screen.hide_member(person.name) != person.name else set()
        kept = [person for person in people if person.id not in hidden]
        return kept if sources else [person.model_copy(update={"meetings": []}) for person in kept]

    def _hidden(self, result: Result) -> Result:
        return hidden_result(result, self._screen(result.id), self._files, in_place=True)

    def _hidden_step(self, step: Step) -> Step:
        hidden = self._hidden(Result(id=step.key, source=step.source, text="", events=[step.event]))
        return step.model_copy(update={"key": hidden.source, "source": hidden.source, "event": hidden.events[0]})

    def _hide_strangers(self, voters: Sequence[Councillor], query: VoteQuery) -> None:
        """A voter is hidden here if any of their votes hides them."""
        hidden = {}
        with_all_voters = query.model_copy(update=dict.fromkeys(("voter", "party", "stance", "person")))
        for result in super().results(with_all_voters):
            screen = self._screen(result.id)
            for voter in (voter for event in result.events for voter in event.voters):
                shown = screen.hide_member(voter.person) if voter.person else screen.hide(voter)
                if shown != (name := voter.person or voter.text):
                    hidden[plain(tidy(name))] = tidy(shown)
        for place, each in enumerate(voters):
            if shown := hidden.get(plain(each.name), ""):
                each.name, each.id, each.person_id = shown, f"hidden-{place}", None  # ids are made from names
