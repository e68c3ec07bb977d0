"""Score meetings, attendance and people against CitiLink minutes, and time the step. Prints figures only.

python benchmarks/people.py FOLDER [--gold-spans]
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hybrid_ie import Extractor
from hybrid_ie.core.document import Document, Quote, Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Meeting, Result, Review, Voter
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.citilink import read_citilink
from hybrid_ie.members.linker import link_spans
from hybrid_ie.members.meeting import load_meeting_reader
from hybrid_ie.pipeline.recording import add_attendance
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.portuguese.parties import same_party, standard_party
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.people.roster import Roster, Term
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import cut_passages

Json = dict[str, Any]
ROLES = {"president": "Presidente", "vice_president": "Vice-Presidente", "councilors": "Vereador"}
STANCES = {"in_favor": "favor", "against": "against", "abstention": "abstention"}
PEOPLE_REASONS = {Review.AMBIGUOUS_PERSON, Review.UNKNOWN_PERSON, Review.ATTENDANCE_MISMATCH}
LONG_MINUTE = 300 * 3000  # characters


def words(text: str) -> set[str]:
    return {word for word in re.findall(r"\w+", fold(text)) if len(word) > 3}


def overlaps(quote: Quote, gold: Json | None) -> bool:
    return bool(gold and gold.get("end") and quote.start < gold["end"] and gold["start"] < quote.end)


def score_meeting(meeting: Meeting, minute: Json, members: list[Json]) -> Counter[str]:
    """An attendee is right if the name and the status both are. Whoever was replaced is absent."""
    gold = {(" ".join(fold(each["name"]).split()), each.get("present") == "present") for each in members}
    found = {(fold(each.name), each.status == "present") for each in meeting.attendance}
    number = re.search(r"\d+", (minute["metadata"].get("minute_number") or {}).get("text", ""))
    annotated = [day.isoformat() for _, _, day in find_dates(fold(minute["metadata"]["date"]["text"]))]
    return Counter(
        minutes=1,
        dates=meeting.value("date") in annotated,
        dates_as_in_id=meeting.value("date") == minute["minute_id"][-10:],
        ids_as_annotated=minute["minute_id"][-10:] in annotated,
        numbers=(meeting.value("number") or "").split("-")[0] == (str(int(number[0])) if number else ""),
        attendees_right=len(gold & found),
        attendees_found=len(found),
        attendees_gold=len(gold),
    )


def gold_votes(minute: Json) -> Iterator[Json]:
    for subject in (subject for item in minute["agenda_items"] for subject in item.get("subjects") or ()):
        for part in (subject, *(subject.get("sub_subjects") or ())):
            yield from part.get("voting") or ()


def gold_stances(vote: Json, member: Json, members: list[Json]) -> set[str]:
    """What the annotators' voters say of one member: by name or office, else by party, else by unanimity."""
    voters = [
        (STANCES.get(key, key), voter) for key, each in (vote.get("voters") or {}).items() for voter in each or ()
    ]
    voters += [("absent", voter) for voter in vote.get("non_voters") or ()]
    known = set().union(*(words(each["name"]) for each in members))
    personal, by_party = set(), set()
    for stance, voter in voters:
        text = voter.get("text") or ""
        office = "vice_president" if "vice" in fold(text) else "president" if "president" in fold(text) else None
        name = words(text) & known
        if (name and name <= words(member["name"])) or (not name and office == member["type"]):
            personal.add(stance)
        party = re.sub(r"^(?:.*?\b(?:d[oa]|pel[oa])|[oa]) ", "", text)
        if not name and same_party(standard_party(party), standard_party(member.get("party") or "")):
            by_party.add(stance)
    unanimous = (vote.get("global_tally") or {}).get("type") == "unanimous" and member.get("present") == "present"
    return personal or by_party or ({"favor"} if unanimous else set())


def score_voter(voter: Voter, event: Event, votes: list[Json], members: list[Json]) -> str:
    vote = next((vote for vote in votes if overlaps(event.voting, vote.get("voting_evidence"))), None)
    if vote is None:
        return "no_gold_vote"
    member = next((each for each in members if words(each["name"]) == words(voter.person or "")), None)
    if member and voter.stance in gold_stances(vote, member, members):
        return "right"
    return "wrong_flagged" if event.review else "wrong_unflagged"


def linked(document: Document, spans: list[Span], roster: Roster | None) -> tuple[Result, float]:
    passages = cut_passages(document)
    events = assemble_events(passages, link_spans(spans, passages, Task.load()))
    result = Result(id=document.id, text=document.text, events=events)
    started = time.process_time()
    add_attendance(result, passages, load_meeting_reader(), [])
    add_people(result, passages, roster)
    return result, time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--gold-spans", action="store_true", help="use the annotators' spans, not the model's")
    args = parser.parse_args()
    extractor = None if args.gold_spans else Extractor.load()
    meetings: Counter[str] = Counter()
    people: dict[str, Counter[str]] = {"no roster": Counter(), "roster": Counter()}
    long_text, long_spans = "", []
    for path in sorted(set(args.folder.glob("*.json")) - {args.folder / "split_info.json"}):
        content = path.read_text(encoding="utf-8")
        minutes = [minute for each in json.loads(content)["municipalities"] for minute in each["minutes"]]
        for minute, example in zip(minutes, read_citilink(content, Task.load().labels), strict=True):
            members = [each for each in minute["metadata"]["participants"] if each["type"] in ROLES]
            spans = extractor.extract(example.text).spans if extractor else example.spans
            terms = [
                Term(name=m["name"], role=ROLES[m["type"]], party=standard_party(m.get("party") or "") or None)
                for m in members
            ]
            votes = list(gold_votes(minute))
            for (setting, counts), roster in zip(people.items(), (None, Roster(terms)), strict=True):
                result, _ = linked(example, spans, roster)
                for event in result.events:
                    counts.update(events=1, sent_to_review=bool(PEOPLE_REASONS & set(event.review)))
                    for voter in (voter for voter in event.voters if voter.person):
                        counts[
                            f"{'inferred' if voter.inferred else 'stated'}_{score_voter(voter, event, votes, members)}"
                        ] += 1
                if setting == "no roster":
                    score = score_meeting(result.meeting or Meeting(), minute, members)
                    print(minute["minute_id"], {key: int(count) for key, count in score.items()})
                    meetings.update(score)
            if len(example.text) > len(long_text):
                long_text, long_spans = example.text, spans
    f1 = 200 * meetings["attendees_right"] / (meetings["attendees_found"] + meetings["attendees_gold"])
    print(f"dates {meetings['dates']}/{meetings['minutes']}, numbers {meetings['numbers']}, attendance F1 {f1:.1f}")
    for setting, counts in people.items():
        print(setting, dict(sorted(counts.items())))
    shifts = range(0, LONG_MINUTE, len(long_text))
    spans = [s.model_copy(update={"start": s.start + at, "end": s.end + at}) for at in shifts for s in long_spans]
    runs = [linked(Document(id="long", text=long_text * len(shifts)), spans, None) for _ in range(3)]
    result, seconds = min(runs, key=lambda run: run[1])
    print(f"{len(result.text):,} characters, {len(result.events)} votes: {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    main()
