"""Time the adding of one minute to a large archive, beyond its extraction.

python benchmarks/adding.py [--minutes 10000] [--councils 1] [--db FILE]     a named file is kept, and used again

A council has nine seats, half of them new after each election, with absences, stand-ins and names in two forms. Only
one of its minutes in twenty names it. The added minute goes through `hybrid-ie extract`, with and without `--db`.
"""

import argparse
from contextlib import redirect_stderr
from datetime import date, timedelta
from io import StringIO
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from invented import council
from measuring import cost_of

from hybrid_ie.archive import Archive
from hybrid_ie.cli import main
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result, Voter
from hybrid_ie.portuguese.name_words import GIVEN_NAMES, SURNAMES

SEATS, MEETINGS_A_TERM = 9, 208
PARTIES = ["PS"] * 4 + ["PSD"] * 3 + ["CDU"] * 2
GIVEN, FAMILY = sorted(GIVEN_NAMES), sorted(SURNAMES)


def member(town: int, seat: int, term: int, is_stand_in: bool) -> list[str]:
    random = Random(f"{town} {seat} {(term + seat) // 2} {is_stand_in}")
    return [word.title() for word in (random.choice(GIVEN), *random.sample(FAMILY, 2))]


def attendance(town: int, number: int) -> list[tuple[str, str, str]]:
    random, lines = Random(f"{town} {number}"), []
    for seat, party in enumerate(PARTIES):
        name = member(town, seat, number // MEETINGS_A_TERM, random.random() < 0.04)
        written = " ".join(name[::2] if random.random() < 0.05 else name)
        lines.append((written, party, "absent" if seat and random.random() < 0.05 else "present"))
    return lines


def day_of(number: int) -> date:
    return date(1829, 11, 2) + timedelta(7 * number)


def stored_minute(town: int, number: int) -> Result:
    text, place = f"Ata {number} de {town}", {"start": 0, "end": 3, "text": "Ata"}
    facts = {"date": day_of(number), "number": number + 1, "body": "Câmara Municipal"}
    facts |= {"municipality": council(town)[0]} if number % 20 == 0 else {}
    meeting = Meeting.model_validate({name: Fact.unquoted(str(value)) for name, value in facts.items()})
    voters = []
    for name, party, status in attendance(town, number):
        meeting.attendance.append(Attendee(**place, name=name, status=status, party=Fact.unquoted(party)))
        voters += [Voter(**place, stance="favor", inferred=True, person=name, party=party)] * (status == "present")
    event = Event(voting=Quote(**place), outcome="approved", voters=voters)
    return Result(id=f"{town}/{number}", text=text, events=[event], meeting=meeting)


def written_minute(number: int) -> str:
    (chair, *_), *others = attendance(0, number)
    lines = "\n".join(f"Vereador: {name} ({party})" for name, party, status in others if status == "present")
    return (
        f"CÂMARA MUNICIPAL\n\nATA N.º {number + 1}\n\nREUNIÃO ORDINÁRIA DE {day_of(number):%d/%m/%Y}\n\n"
        f"Presenças:\nPresidente: {chair}\n{lines}\n\n"
        f"1. OBRAS\n\nA Câmara deliberou, por unanimidade, aprovar o projeto da escola n.º {number}.\n"
    )


def measure(folder: Path, args: argparse.Namespace) -> None:
    archive = Archive(file := args.db or folder / "votes.db")
    for number in () if archive.keys() else range(args.minutes):
        result = stored_minute(number % args.councils, number // args.councils)
        archive.store(result.id, result)
    print("settling all: {1:.1f} core s".format(*cost_of(archive.settle)))
    costs = []
    for number in range(args.minutes // args.councils, args.minutes // args.councils + 5):
        (minute := folder / f"{number}.txt").write_text(written_minute(number), "utf-8")
        command = ["extract", str(minute), "--output", str(folder / "out.csv")]
        with redirect_stderr(StringIO()):
            alone, added = (
                cost_of(lambda each=each: main(each))[1] for each in (command, [*command, "--db", str(file)])
            )
        costs.append(added - alone)
    councils = {meeting.council for meeting in archive.meetings()}
    print(f"{archive.count_meetings()} meetings, {len(councils)} councils, {len(archive.people())} people")
    print(f"one more minute: {median(costs):.2f} core s, and at most {max(costs):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=int, default=10_000)
    parser.add_argument("--councils", type=int, default=1)
    parser.add_argument("--db", type=Path, metavar="FILE")
    with TemporaryDirectory() as scratch:
        measure(Path(scratch), parser.parse_args())
