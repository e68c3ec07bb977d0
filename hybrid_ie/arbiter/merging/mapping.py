"""The table that turns each system's labels into the task's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import ConfigDict, RootModel

from hybrid_ie.arbiter.merging.hierarchy import Hierarchy
from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.settings_files import read_settings

EVERY_SYSTEM = "*"


class LabelMapping(RootModel[dict[str, dict[str, str | None]]]):
    """By system, then by its own label: the task's label, or null to leave such spans out."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @classmethod
    def load(cls, path: Path, hierarchy: Hierarchy) -> "LabelMapping":
        mapping = read_settings(path, cls)
        for system, table in mapping.root.items():
            for label, target in table.items():
                if target is not None and target not in hierarchy.labels:
                    raise HybridIEError(
                        f"{path}: {system}: {label} is mapped to {target!r}, which the task lacks. Name another task "
                        f"with --task, or use one of: {', '.join(sorted(hierarchy.labels))}"
                    )
        return mapping

    def apply(self, submission: Submission) -> Submission:
        """A label that the table does not name stays as it is."""
        table = self.root.get(EVERY_SYSTEM, {}) | self.root.get(submission.member, {})
        spans = [
            span.model_copy(update={"label": label})
            for span in submission.spans
            if (label := table.get(span.label, span.label)) is not None
        ]
        return submission.model_copy(update={"spans": spans})

    def unused(self, systems: Sequence[str]) -> Iterator[str]:
        for name in sorted(self.root.keys() - {EVERY_SYSTEM, *systems}):
            yield f"the mapping's table for {name!r} is not used: the systems are {', '.join(map(repr, systems))}"


def unknown_labels(submissions: Iterable[Submission], hierarchy: Hierarchy) -> Iterator[str]:
    """A warning for each system that has labels outside the task."""
    unknown: dict[str, Counter[str]] = {}
    for submission in submissions:
        labels = (span.label for span in submission.spans if span.label not in hierarchy.labels)
        unknown.setdefault(submission.member, Counter()).update(labels)
    for system, counts in unknown.items():
        if counts:
            listed = ", ".join(f"{count} {label!r}" for label, count in sorted(counts.items()))
            yield f"{system}: labels outside the task are kept, related to no other (see --task, --mapping): {listed}"
