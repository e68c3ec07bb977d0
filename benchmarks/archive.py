"""Time an archive: extracting generated minutes into it, and querying a million votes.

python benchmarks/archive.py extract [--minutes 1000] [--items 3]
python benchmarks/archive.py query [--votes 1000000] [--db FILE]     a file that is named is kept, and used again
python benchmarks/archive.py one-day [--minutes 1000]     store documents that all have one date
python benchmarks/archive.py cost FILE...     ten years of every municipality, if their minutes are like these
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from invented import GIVEN, MUNICIPALITIES, council, meeting_day, opening
from measuring import cost_of

from hybrid_ie import Extractor
from hybrid_ie.archive import Archive, VoteQuery
from hybrid_ie.archive.updating.update import Update
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result, Review, Voter
from hybrid_ie.corpus import generate
from hybrid_ie.pipeline.jobs import run_here
from hybrid_ie.readers import list_files

MEETINGS_IN_TEN_YEARS, VOTES_A_MEETING = 260, 20
MATTERS = ["orçamento", "licença de obras", "apoio ao clube", "tarifário da água", "plano de pormenor", "empreitada"]


def write_minutes(folder: Path, minutes: int, items: int) -> None:
    texts = (item.text for item in generate(minutes * items, seed=2025))
    for number in range(minutes):
        parts = [opening(number), *(next(texts) for _ in range(items))]
        (folder / f"{number:05}.txt").write_text("\n\n".join(parts), "utf-8")


def extract(folder: Path, args: argparse.Namespace) -> None:
    (minutes := folder / "minutes").mkdir()
    write_minutes(minutes, args.minutes, args.items)
    archive, runner = Archive(folder / "votes.db"), partial(run_here, extractor=Extractor.load())
    files, words, wall, cores = list_files([minutes]), 0, time.perf_counter(), time.process_time()
    print("minutes  words  wall s  core s  memory MB")
    for done, result in enumerate(Update(archive, "").run(files, runner), 1):
        words += len(result.text.split())
        if done % max(1, args.minutes // 5) == 0:
            spent, memory = (time.perf_counter() - wall, time.process_time() - cores), psutil.Process().memory_info()
            print(f"{done:7} {words:6} {spent[0]:7.1f} {spent[1]:7.1f} {memory.rss / 1e6:10.0f}", flush=True)
    print("second run: {:.1f} s, {:.1f} core s".format(*cost_of(lambda: list(Update(archive, "").run(files, runner)))))
    print(f"{archive.count()} events, {archive.gaps()}")


def invented_results(votes: int) -> Iterator[Result]:
    """Seven named people in every vote, and dissent in one vote of five, as is a doubt. Each matter has two votes."""
    random = Random(1)
    word, fact = partial(Quote, start=0, end=1), partial(Fact, start=0, end=1, text="")
    for number in range(-(-votes // (len(GIVEN) * VOTES_A_MEETING))):
        town, people = council(number % MUNICIPALITIES)
        meeting_number, day, events = number // MUNICIPALITIES, meeting_day(number), []
        for place in range(VOTES_A_MEETING):
            dissenters = random.sample(people[3:], random.randint(1, 3)) if random.random() < 0.2 else []
            stances = {name: random.choice(["against", "abstention"]) for name in dissenters}
            voters = [
                Voter(start=0, end=1, text=name, person=name, party="PS" if name in people[:4] else "PSD",
                      stance=stances.get(name, "favor"), inferred=name not in stances)
                for name in people
            ]  # fmt: skip
            subject = f"{random.choice(MATTERS)} n.º {random.randrange(1000)}"
            events.append(
                Event(
                    voting=Quote(start=place, end=place + 1, text="deliberou"),
                    subject=word(text=subject),
                    matter=fact(value=f"Proposta {meeting_number % 26 * 10 + place // 2}/{day.year}"),
                    kind="matter" if place % 2 else "amendment",
                    review=[Review.LOW_CONFIDENCE] * (random.random() < 0.2),
                    action=word(text="aprovar"),
                    evidence=word(text=f"A Câmara deliberou aprovar {subject}, nos termos da informação dos serviços."),
                    outcome="approved",
                    voters=voters,
                )
            )
        facts = {"municipality": town, "body": "Câmara Municipal", "date": day, "number": meeting_number + 1}
        meeting = Meeting.model_validate({name: fact(value=str(value)) for name, value in facts.items()})
        meeting.attendance = [Attendee(start=0, end=1, text=name, name=name, status="present") for name in people]
        yield Result(id=str(number), text=f"Ata {number}", events=events, meeting=meeting)


def query(folder: Path, args: argparse.Namespace) -> None:
    archive = Archive(file := args.db or folder / "votes.db")
    for result in () if archive.keys() else invented_results(args.votes):
        archive.store(result.id, result)
    town, people = council(5)
    print(f"{archive.count() * len(GIVEN)} votes, {file.stat().st_size / 1e6:.0f} MB")

    def rows(limit: int | None = None, **filters: object) -> Callable[[], list]:
        return lambda: list(archive.votes(VoteQuery.model_validate(filters), limit=limit))

    for name, ask in {
        "one voter": rows(voter=people[5]),
        "one municipality, contested": rows(municipality=town, contested=True),
        "words of the subject": rows(subject="tarifario 777"),
        "one party, first 100 votes": rows(100, party="PSD"),
        "one voter's totals": lambda: archive.totals(VoteQuery(voter=people[5])),
        "everyone's totals": archive.totals,
        "one municipality's agreement": lambda: archive.agreement(VoteQuery(municipality=town)).pairs,
        "everyone's agreement": lambda: archive.agreement().pairs,
        "the same, on contested votes": lambda: archive.agreement(VoteQuery(contested=True, routine=False)).pairs,
        "everyone's attendance": lambda: archive.attendance(sources=False),
        "one matter": lambda: archive.matters(VoteQuery(matter="55/2015", municipality=town)),
        "one number, in every council": lambda: archive.matters(VoteQuery(matter="55")),
        "the latest 50 matters": lambda: archive.matters(limit=50),
        "the head of the queue": lambda: archive.queue().checks,
    }.items():
        wall, cores, _ = sorted(cost_of(ask) for _ in range(3))[1]
        print(f"{name:30} {len(ask()):6} rows {wall:6.2f} s {cores:6.2f} core s", flush=True)


def of_one_day(town: str, number: int, item: int, *, draft: bool) -> Result:
    title = f"{'Minuta' if draft else 'Ata'} {number}, {town}, 2024-03-05."
    subject = f"{MATTERS[item % len(MATTERS)]} n.º {item}"
    sentence = f"A Câmara deliberou aprovar {subject}."
    text = f"{title}\nPonto {item}\n{sentence}\n"

    def quote(words: str) -> Quote:
        return Quote(start=text.index(words), end=text.index(words) + len(words), text=words)

    values = {"municipality": town, "number": str(number), "date": "2024-03-05"}
    facts = {name: Fact(**dict(quote(value)), value=value) for name, value in values.items()}
    event = Event(voting=quote("deliberou"), subject=quote(subject), evidence=quote(sentence), outcome="approved")
    meeting = Meeting.model_validate(facts | {"draft": quote("Minuta") if draft else None})
    return Result(id="ata.txt", text=text, events=[event], meeting=meeting)


def one_day(folder: Path, args: argparse.Namespace) -> None:
    kinds: dict[str, Callable[[int], Result]] = {
        "a council each": lambda number: of_one_day(f"Vila {number}", 7, number, draft=False),
        "a meeting each": lambda number: of_one_day("Vila Serena", number, number, draft=False),
        "an item each": lambda number: of_one_day("Vila Serena", 7, number, draft=True),
        "a council each, all with one vote": lambda number: of_one_day(f"Vila {number}", 7, 1, draft=False),
    }
    for name, make in kinds.items():
        archive, start, spent = Archive(folder / f"{name}.db"), time.process_time(), []
        for number in range(1, args.minutes + 1):
            archive.store(str(number), make(number))
            if number % max(1, args.minutes // 5) == 0:
                spent.append(f"{number}: {time.process_time() - start:.1f}")
        print(f"{name}, {archive.count()} votes. Core s after", ", ".join(spent), flush=True)


def cost(folder: Path, args: argparse.Namespace) -> None:
    update, runner = Update(Archive(folder / "votes.db"), ""), partial(run_here, extractor=Extractor.load())
    words: list[int] = []
    _, cores, _ = cost_of(lambda: words.extend(len(each.text.split()) for each in update.run(args.files, runner)))
    size, scale = (folder / "votes.db").stat().st_size, MUNICIPALITIES * MEETINGS_IN_TEN_YEARS / len(words)
    print(f"{len(words)} minutes, {sum(words)} words, {cores:.1f} core s, {size / 1e6:.1f} MB")
    print(f"ten years of all: {cores * scale / 3600:.0f} core hours, {size * scale / 1e9:.1f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["extract", "query", "one-day", "cost"])
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--minutes", type=int, default=1000)
    parser.add_argument("--items", type=int, default=3, help="agenda items in each minute")
    parser.add_argument("--votes", type=int, default=1_000_000)
    parser.add_argument("--db", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        {"extract": extract, "query": query, "one-day": one_day, "cost": cost}[arguments.part](Path(scratch), arguments)
