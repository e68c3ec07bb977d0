"""A table of each document's votes, for reading."""

import io
import shutil
from collections.abc import Iterable
from typing import BinaryIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event, Meeting, Result, Voter
from hybrid_ie.output.rows import in_words, kind_and_matter
from hybrid_ie.text.view import tidy

_WIDTH_OFF_SCREEN = 200
_COLOURS = {"approved": "green", "rejected": "red", "other": "cyan", "unknown": "yellow"}
_STANCES = {"favor": "For", "against": "Against", "abstention": "Abstained", "absent": "Absent"}


def write(results: Iterable[Result], destination: BinaryIO) -> None:
    stream = io.TextIOWrapper(destination, encoding="utf-8", errors="replace", write_through=True)
    width = shutil.get_terminal_size().columns if destination.isatty() else _WIDTH_OFF_SCREEN
    console = Console(file=stream, width=width, markup=False, highlight=False, emoji=False)
    try:
        for result in results:
            flagged = sum(bool(event.review) for event in result.events)
            console.print(summary(result, "vote", len(result.events), flagged), style="bold", soft_wrap=True)
            for meeting, events in result.by_meeting():
                if len(result.meetings) > 1:
                    console.print(_heading(meeting), style="bold", soft_wrap=True)
                console.print(_table(result.text, events))
    finally:
        stream.detach()


def summary(result: Result, noun: str, count: int, flagged: int) -> str:
    name = tidy(result.id)
    if result.status == "failed":
        return f"{name}: could not be read"
    if not result.is_minute:
        return f"{name}: not a minute"
    if result.status == "degraded" and not count:
        return f"{name}: could not be read in full; see the warnings"
    found = f"{count} {noun}{'s' * (count > 1)}" if count else f"no {noun}s found"
    found += f" in {len(result.meetings)} meetings" * (len(result.meetings) > 1)
    caveat = " (incomplete: see the warnings)" if result.status == "degraded" else ""
    return f"{name}: {found}{f', {flagged} to review' if flagged else ''}{caveat}"


def _heading(meeting: Meeting) -> str:
    number = f"no. {meeting.number.value}" if meeting.number else None
    facts = meeting.council, meeting.value("municipality"), meeting.value("date") or "no date", number
    return tidy(" · ".join(filter(None, facts)))


def _table(text: str, events: list[Event]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, leading=1, pad_edge=False, show_edge=False)
    for heading in ("Where", "Subject", "Outcome", "Action, and who voted how"):
        table.add_column(heading, overflow="fold", min_width=8)
    line, counted = 1, 0
    for event in events:
        line, counted = line + text.count("\n", counted, event.voting.start), event.voting.start
        place = f"page {event.page}" if event.page else f"line {line}"
        table.add_row(f"{place}\nchar {event.voting.start}", _subject(event), _outcome(event), _stances(event))
    return table


def _words(quote: Quote | None) -> str:
    return tidy(quote.text) if quote else "?"


def _subject(event: Event) -> str:
    subject, matter = _words(event.subject), tidy(event.matter.value) if event.matter else None
    return f"{subject}\n{kind_and_matter(event.kind, matter, subject)}".rstrip()


def _outcome(event: Event) -> Text:
    manner = [
        "from the tally" * event.outcome_inferred,
        event.counting,
        "secret ballot" * event.secret,
        "casting vote" * bool(event.casting_vote),
        "follow-on" * event.follow_on,
    ]
    return Text.assemble((event.outcome, _COLOURS[event.outcome]), *(f"\n{words}" for words in manner if words))


def _stances(event: Event) -> Text:
    lines = [Text(f"“{_words(event.action)}”", "italic")] if event.action else []
    for stance, title in {**_STANCES, "blank": "Blank"}.items():
        voters = [voter for voter in event.voters if voter.stance == stance]
        stated = ", ".join(_voter(voter) for voter in voters if not voter.inferred)
        inferred = ", ".join(_voter(voter) for voter in voters if voter.inferred)
        count = next((f" ({number})" for key, number in event.counts.items() if key == stance), "")
        if event.carried is False and stance in ("favor", "against"):
            title += " the proposal"
        if stated or count:
            lines.append(Text.assemble((f"{title}{count}", "bold"), f": {stated}" if stated else ""))
        if inferred:
            lines.append(Text(f"{title}, inferred: {inferred}", "dim"))
    if event.incomplete:
        lines.append(Text(f"Incomplete: {in_words(event.incomplete)}", "dim"))
    if event.review:
        lines.append(Text(f"Review: {in_words(event.review)}", "yellow"))
    return Text("\n").join(lines)


def _voter(voter: Voter) -> str:
    notes = [voter.count, "casting vote" * voter.casting, voter.reason and _words(voter.reason)]
    return _words(voter) + "".join(f" ({note})" for note in notes if note)
