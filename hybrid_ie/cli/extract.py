"""`hybrid-ie extract`."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hybrid_ie.cli.loading import load_extractor
from hybrid_ie.cli.options import chosen_format
from hybrid_ie.cli.overwriting import documents_in
from hybrid_ie.core.citing import cite_files
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note, track
from hybrid_ie.core.result import Result
from hybrid_ie.core.task import VOTING_TASK
from hybrid_ie.output import FORMATS, write_companions, write_results
from hybrid_ie.pipeline.jobs import Job, Runner, cited_apart, jobs_for, jobs_in, run_here
from hybrid_ie.readers.formats import is_named_as_document


def run(args: Namespace) -> int:
    if args.prune and not args.db:
        raise HybridIEError("--prune needs --db")
    extractor = load_extractor(args)
    task = extractor.manifest.task.name
    if args.db and task != VOTING_TASK:
        raise HybridIEError(f"--db keeps a record of votes, and this model's task is {task}. Use --output instead.")
    files = documents_in(args)
    citations = cite_files(args.paths)
    runner: Runner = partial(run_here, extractor=extractor, domain=args.domain)
    if args.ray:
        from hybrid_ie.pipeline.cluster import run_on_ray  # 30 ms

        runner = partial(run_on_ray, address=args.ray, load=partial(load_extractor, args), domain=args.domain)
    statuses = set()

    def jobs(file: str) -> Iterator[Job]:
        if file in args.paths and not is_named_as_document(file):
            from hybrid_ie.labelled.examples import is_corpus_file, read_examples  # 20 ms

            if is_corpus_file(Path(file)):
                documents = (Document(id=each.id, text=each.text) for each in read_examples([Path(file)]))
                return jobs_for(documents, file, citations[file])
        return jobs_in(file, citations[file])

    def watched(results: Iterator[Result]) -> Iterator[Result]:
        # A JSONL file holds any number of documents, and an archive skips some.
        unknown = args.db or any(Path(file).suffix.lower() in (".jsonl", ".zip", "") for file in files)
        for result in track(results, "Reading", None if unknown else len(files)):
            statuses.add(result.status)
            for warning in result.warnings:
                note(warning if warning.startswith(result.id) else f"{result.id}: {warning}")
            yield result

    format_name = chosen_format(args, FORMATS)
    with open_destination(args.output) as destination:
        if args.db:
            from hybrid_ie.cli import archiving  # 55 ms

            update = archiving.start_update(args, extractor)
            for _ in watched(update.run(files, runner, citations)):
                pass
            archiving.report(update, args)
            if args.format or args.output:
                stored = archiving.stored_results(update, format_name, args.hide_private)
                write_results(stored, format_name, destination)
        else:
            done = runner(cited_apart(((citations[file], jobs(file)) for file in files), citations.values()))
            results = watched(result for _, result in done)
            if args.hide_private:
                from hybrid_ie.privacy import without_private  # 50 ms

                results = without_private(results)
            write_results(results, format_name, destination, task)
    write_companions(format_name, args.output)
    return 1 if "failed" in statuses else 0
