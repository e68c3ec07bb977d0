"""A task's labels as trees. A label that the task does not know is a tree of its own."""

from collections.abc import Iterable

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task


class Hierarchy:
    def __init__(self, task: Task) -> None:
        parents = {name: label.parent for name, label in task.labels.items() if label.parent}
        self.labels = {*task.labels, *parents.values()}
        self._lines: dict[str, list[str]] = {}
        for label in parents:
            line = [label]
            while parent := parents.get(line[0]):
                if parent in line:
                    raise HybridIEError(f"in the task {task.name!r}, {parent} is its own ancestor; mend its `parent`")
                line.insert(0, parent)
            self._lines[label] = line

    def _line(self, label: str) -> list[str]:
        """From its root down to itself."""
        return self._lines.get(label, [label])

    def root(self, label: str) -> str:
        return self._line(label)[0]

    def most_specific(self, labels: Iterable[str]) -> set[str]:
        """Those that have none of the others below them."""
        given = set(labels)
        return given - {ancestor for label in given for ancestor in self._line(label)[:-1]}

    def has_rivals(self, labels: Iterable[str]) -> bool:
        """Whether two of them contradict each other: neither is below the other."""
        return len(self.most_specific(labels)) > 1

    def covering(self, labels: Iterable[str]) -> str:
        """The lowest label that covers them all. They must share a root."""
        levels = zip(*map(self._line, labels), strict=False)
        return [level[0] for level in levels if len(set(level)) == 1][-1]
