"""Records, such as the rows of `hybrid-ie votes`, as a table for reading or as JSON lines."""

import json
import shutil
from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import chain, islice
from typing import BinaryIO

from rich import box
from rich.console import Console
from rich.table import Table

from hybrid_ie.output.cells import Record, cell
from hybrid_ie.output.jsonl import LINE_SEPARATORS
from hybrid_ie.output.rows import in_words, kind_and_matter
from hybrid_ie.text.view import tidy

_WIDTH_OFF_SCREEN = 240
_ROWS_AT_ONCE = 200


def write_records(records: Iterable[Record], format_name: str, destination: BinaryIO) -> None:
    """The first record names the columns."""
    if format_name == "jsonl":
        write_lines(records, destination)
        return
    first = next(rest := iter(records), {})
    write = write_table if format_name == "table" else import_module(f"hybrid_ie.output.{format_name}").write_records
    write(list(first), chain([first], rest) if first else [], destination)


def write_lines(records: Iterable[Record], destination: BinaryIO) -> None:
    for record in records:
        destination.write(json.dumps(record, ensure_ascii=False).translate(LINE_SEPARATORS).encode() + b"\n")


def write_table(columns: Sequence[str], records: Iterable[Record], destination: BinaryIO) -> None:
    width = shutil.get_terminal_size().columns if destination.isatty() else _WIDTH_OFF_SCREEN
    console = Console(width=width, force_terminal=destination.isatty(), markup=False, highlight=False, emoji=False)
    remaining = iter(records)
    while batch := list(islice(remaining, _ROWS_AT_ONCE)):
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for column in columns:
            table.add_column(column.replace("_", " ").capitalize(), overflow="fold")
        for record in batch:
            table.add_row(*(_shown(record[column]) for column in columns))
        table.leading = int(any("\n" in str(value) for value in batch[0].values()))
        with console.capture() as capture:
            console.print(table)
        destination.write(capture.get().encode())


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else "\n".join(map(tidy, str(cell(value)).split("\n")))


def vote_for_reading(row: Record) -> Record:
    """A vote's row in six columns."""
    stance = row["stance"] and row["stance"] + " (the proposal)" * (row["stance_on"] == "proposal")
    counts = [f"{value} {name[6:]}" for name, value in row.items() if name.startswith("count_") and value is not None]
    cells = {
        "meeting": [row["date"] or "no date", row["municipality"]],
        "subject": [
            row["subject"] or "?",
            kind_and_matter(row["kind"], row["matter"], row["subject"]),
            row["follow_on"] and "(follow-on)",
        ],
        "action_and_stance": [
            row["action"] and f"“{row['action']}”",
            stance,
            row["inferred"] and f"inferred from “{row['ground']}”",
            row["casting"] and "casting vote",
            row["reason"],
        ],
        "voter": [row["voter"] or "(none named)", row["party"], row["group_count"] and f"{row['group_count']} votes"],
        "outcome": [
            row["outcome"],
            row["counting"],
            *counts,
            row["secret"] and "secret ballot",
            row["checked"],
            row["incomplete"] and "Incomplete: " + in_words(row["incomplete"]),
            row["review"] and "Review: " + in_words(row["review"]),
        ],
        "source": [row["file"] + (f", page {row['page']}" if row["page"] else ""), f"“{row['quote']}”"],
    }
    return {column: "\n".join(filter(None, lines)) for column, lines in cells.items()}


def total_for_reading(total: Record) -> Record:
    """A person's totals, narrow enough for a terminal."""
    stances = ("favor", "against", "abstention", "absent")
    return {
        "voter": _who(total, " [as written]" * (not total["resolved"])),
        "votes": "stated\ninferred",
        **{stance: f"{total[f'stated_{stance}']}\n{total[f'inferred_{stance}']}" for stance in stances},
        "unknown": total["unknown"],
        "to_review": total["to_review"],
    }


def attendance_for_reading(row: Record, *, in_full: bool) -> Record:
    """A person's attendance, with the sources of their absences or, `in_full`, of every meeting."""
    counts = {name: row[name] for name in ("present", "absent", "chaired", "to_review")}
    sources = ("absent_from", "present_at", "chaired_at") if in_full else ("absent_from",)
    return {"name": _who(row), **counts, **{name: row[name] for name in sources}}


def _who(row: Record, remark: str = "") -> str:
    name = row["name"] + "".join(f" ({party})" for party in row["parties"])
    return f"{name}{remark}\n" + ", ".join(filter(None, (row["municipality"], row["body"])))
