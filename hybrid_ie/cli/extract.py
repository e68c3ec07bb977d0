"""`hybrid-ie extract`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.cli.options import Commands, add_extractor_options, load_extractor
from hybrid_ie.output import FORMATS, write_results


def register(commands: Commands) -> None:
    parser = commands.add_parser("extract", help="find the votes in minutes")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders, or - for standard input")
    parser.add_argument("--format", choices=FORMATS, help="default: by the output's ending, or else table")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument("--domain", metavar="NAME", help="the municipality that the minutes come from")
    add_extractor_options(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    from hybrid_ie.output.destination import open_destination
    from hybrid_ie.progress import note, track
    from hybrid_ie.readers import list_files, read_documents
    from hybrid_ie.result import Result

    extractor = load_extractor(args)
    files = list(list_files(args.paths))
    statuses = set()

    def results() -> Iterator[Result]:
        # A JSONL file holds any number of documents.
        total = None if any(Path(file).suffix.lower() in (".jsonl", "") for file in files) else len(files)
        for result in track(extractor.extract_all(read_documents(args.paths), domain=args.domain), "Reading", total):
            statuses.add(result.status)
            for warning in result.warnings:
                note(warning if warning.startswith(result.id) else f"{result.id}: {warning}")
            yield result

    ending = args.output.suffix.lower().removeprefix(".") if args.output else None
    with open_destination(args.output, inputs=files) as destination:
        write_results(results(), args.format or (ending if ending in FORMATS else "table"), destination)
    return 1 if "failed" in statuses else 0
