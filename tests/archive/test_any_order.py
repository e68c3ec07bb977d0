"""Store, copy, correct, rename, prune and delete in any order, beside a plain model of what the record must hold."""

import os
import shutil
from collections import defaultdict
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from hybrid_ie.archive import Archive
from hybrid_ie.archive.updating.missing import missing
from hybrid_ie.archive.updating.update import Update

EXAMPLES = int(os.environ.get("HYBRID_IE_TEST_EXAMPLES", "25"))
# They vote on the same things in the same words, and two of them on one day.
MEETINGS = [("2024-03-05", "7"), ("2024-03-05", "8"), ("2024-03-19", "9")]
SUBJECTS = ["piscina nova", "estrada velha", "feira anual", "mercado do peixe"]
FORMS = {
    "final": ((0, 1, 2), {}),
    "rewrapped": ((0, 1, 2), {"edit": lambda text: text.replace(" deliberou ", "\ndeliberou\n") + "\f"}),
    "stamped": ((0, 1, 2), {"edit": lambda text: "Cópia certificada\n" + text}),
    "draft": ((0, 1, 2, 3), {"draft": True}),
    "certificate": ((1,), {}),
    "one item": ((2,), {"draft": True}),
    "another item": ((3,), {"draft": True}),
    "agenda": ((), {}),
}
PATHS = st.sampled_from([f"{folder}/{name}" for folder in "ab" for name in "wxyz"])


def test_no_vote_or_correction_is_lost_or_counted_twice(minute, tmp_path):
    def read(meeting, form):
        (date, number), (items, options) = MEETINGS[meeting], FORMS[form]
        said = (f"{SUBJECTS[item]}: aprovar, com o voto contra Ana Sá" for item in items)
        return minute(*said, date=date, number=number, **options)

    def content(file):
        meeting, form = Path(file).read_text().split(",")
        return int(meeting), form

    class Office(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.folder = Path(mkdtemp(dir=tmp_path)).resolve()
            self.archive = Archive(self.folder.with_suffix(".db"))
            self.held, self.deleted = {}, {}
            #: For each vote of each meeting, the id of each correction and what it left.
            self.corrections = defaultdict(list)

        def files(self):
            return sorted(str(file) for file in self.folder.glob("*/*"))

        def pick(self, data, among):
            names = sorted(str(Path(key).relative_to(self.folder)) for key in among)
            return str(self.folder / data.draw(st.sampled_from(names)))

        @rule(path=PATHS, meeting=st.sampled_from([0, 0, 0, 1, 2]), form=st.sampled_from(list(FORMS)))
        def store(self, path, meeting, form):
            (file := self.folder / path).parent.mkdir(exist_ok=True)
            file.write_text(f"{meeting},{form}")
            self.extract([str(file)])

        @precondition(files)
        @rule(data=st.data(), path=PATHS)
        def copy(self, data, path):
            self.store(path, *content(self.pick(data, self.files())))

        @precondition(files)
        @rule(data=st.data(), name=st.sampled_from("abc"))
        def rename_a_folder(self, data, name):
            if not (self.folder / name).exists():
                shutil.move(Path(self.pick(data, self.files())).parent, self.folder / name)

        @precondition(files)
        @rule(data=st.data())
        def delete_a_file(self, data):
            Path(self.pick(data, self.files())).unlink()

        @rule()
        def prune(self):
            files = self.files()
            pruned = [each.key for each in missing(self.extract(files), [str(self.folder)]) if not each.empty_folder]
            emptied = {str(folder) for folder in self.folder.iterdir() if not any(folder.iterdir())}
            gone = [key for key in self.held if key not in files and str(Path(key).parent) not in emptied]
            assert pruned == (sorted(gone) if files else [])
            for key in pruned:
                self.remove(key)

        @precondition(lambda self: self.held)
        @rule(data=st.data())
        def delete(self, data):
            self.remove(self.pick(data, self.held))

        @precondition(lambda self: self.deleted)
        @rule(data=st.data())
        def restore(self, data):
            key = self.pick(data, self.deleted)
            self.archive.restore(key)
            self.held[key] = self.deleted.pop(key)

        @precondition(lambda self: self.held)
        @rule(data=st.data(), stance=st.sampled_from(["favor", "abstention", "absent", None]))
        def correct(self, data, stance):
            key = self.pick(data, self.held)
            if events := self.archive.get(key).result.events:
                event = events[data.draw(st.integers(0, len(events) - 1))]
                if stance:
                    event.voters[0].stance = stance
                    stored = self.archive.replace(key, event.voting.start, event)
                else:
                    stored = self.archive.remove(key, event.voting.start)
                vote = self.held[key][0], SUBJECTS.index(event.subject.text)
                self.corrections[vote].append((stored.corrections[-1].id, stance))

        @precondition(lambda self: self.held and any(self.corrections.values()))
        @rule(data=st.data())
        def undo(self, data):
            key = self.pick(data, self.held)
            if made := self.archive.get(key).corrections:
                self.archive.undo(key)
                for history in self.corrections.values():
                    history[:] = [each for each in history if each[0] != made[-1].id]

        def extract(self, files):
            update = Update(self.archive, "")
            list(update.run(files, lambda jobs: ((job, read(*content(job.name))) for job in jobs)))
            self.held |= {file: content(file) for file in files}
            self.deleted = {key: kept for key, kept in self.deleted.items() if key not in files}
            return update

        def remove(self, key):
            before = self.votes()
            self.deleted[key] = self.held.pop(key)
            # A file that was overwritten also shows the corrections that no longer fit it.
            unfit = self.archive.summary(key).unfit_corrections
            alone = sum(len(self.corrections[vote]) for vote in before - self.votes())
            assert alone <= self.archive.delete(key) <= alone + unfit

        def votes(self):
            return {(meeting, item) for meeting, form in self.held.values() for item in FORMS[form][0]}

        @invariant()
        def the_record_holds_each_vote_once_as_last_corrected(self):
            expected = [
                (*MEETINGS[meeting], SUBJECTS[item], stance)
                for meeting, item in self.votes()
                if (stance := [(0, "against"), *self.corrections[meeting, item]][-1][1])
            ]
            found = [(row.date, row.meeting, row.subject, row.stance) for row in self.archive.votes()]
            assert sorted(found) == sorted(expected)
            assert self.archive.count_meetings() == len({meeting for meeting, _ in self.held.values()})

    options = settings(
        max_examples=EXAMPLES,
        stateful_step_count=30,
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(1)(Office), settings=options)
