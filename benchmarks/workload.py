"""The invented inputs of the features benchmark, at one size, saved in a folder."""

import runpy
from pathlib import Path
from random import Random

import invented
from aligner import cases
from archive import invented_results
from saving import INPUT_FORMATS, save, save_answers, save_labels

from hybrid_ie.archive import Archive
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Result
from hybrid_ie.core.task import Task
from hybrid_ie.corpus import generate
from hybrid_ie.members.linker import link_spans
from hybrid_ie.members.meeting import load_meeting_reader
from hybrid_ie.pipeline.recording import add_attendance
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import cut_passages

CHARACTERS, VOTES_IN_ONE_ITEM, ARCHIVED_VOTES, NOTICES, DISTURBED_ITEMS = 20_000, 200, 560, 50, 10
NAMES, DUMPED_BYTES = 100, 40_000
ORDINARY = "a minute"
_AGREEMENTS = Path(__file__).parents[1] / "examples/agreements/invent.py"


def assembled(example: Example, roster: Roster | None = None) -> Result:
    """The pipeline from gold spans of votes. The bundled tagger reads the opening."""
    passages = cut_passages(example)
    events = assemble_events(passages, link_spans(example.spans, passages, Task.load()))
    result = Result(id=example.id, text=example.text, spans=example.spans, events=events)
    add_attendance(result, passages, load_meeting_reader(), [])
    add_people(result, passages, roster)
    return result


class Workload:
    """A larger minute repeats the items of the smallest, so that it is just `times` the work."""

    def __init__(self, folder: Path, times: int, seed: int) -> None:
        folder.mkdir()
        self.folder, items = folder, invented.agenda(CHARACTERS, seed) * times
        self.shapes = {
            ORDINARY: invented.minute(items),
            "an endless paragraph": invented.endless_paragraph(items),
            "votes in one item": invented.one_item(VOTES_IN_ONE_ITEM * times),
            "one quote repeated": invented.one_item(VOTES_IN_ONE_ITEM * times, alike=True),
        }
        self.oddities = {
            "a long roll": invented.long_roll(NAMES * times),
            "a dump of bytes": f"{invented.opening(0)}\n{Random(seed).randbytes(DUMPED_BYTES * times).hex(' ')}",
        }
        self.text, self.result = self.shapes[ORDINARY].text, assembled(self.shapes[ORDINARY])
        self.files = {kind: save(self.text, folder / f"ata.{kind}") for kind in INPUT_FORMATS}
        self.gold, self.systems, self.answers = {}, {}, {}
        for shape, example in self.shapes.items():
            (own := folder / shape).mkdir()
            self.gold[shape] = save_labels(example, own / "gold.jsonl")
            self.systems[shape] = [save_labels(example, own / f"{name}.jsonl", errors=0.2) for name in "abc"]
            self.answers[shape] = save_answers(example, own / "answers.jsonl")
        self.disturbed = list(cases(list(generate(DISTURBED_ITEMS, seed)), seed)) * times

        self.roster = folder / "roster.csv"
        self.roster.write_text("\n".join(["nome,partido", *(f"{name},PS" for name in invented.council(0)[1])]), "utf-8")
        self.archive = folder / "votes.db"
        archive = Archive(self.archive)
        for result in invented_results(ARCHIVED_VOTES * times):
            archive.store(result.id, result)
        runpy.run_path(str(_AGREEMENTS))["main"](folder, {"notices": NOTICES * times})
        self.records, self.notices = folder / "records.csv", folder / "notices"
