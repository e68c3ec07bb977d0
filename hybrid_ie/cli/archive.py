"""`hybrid-ie archive`: delete and restore an archive's documents, or say which are copies."""

from argparse import Namespace

from hybrid_ie.archive import Archive, DocumentSummary, NotInArchive, public_key
from hybrid_ie.archive.queries.report import removal
from hybrid_ie.archive.updating.update import key_of
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note


def delete(args: Namespace) -> None:
    archive = Archive(args.db, create=False)
    for key in _keys(args.documents, archive.documents()):
        note(removal(key, archive.delete(key)))


def restore(args: Namespace) -> None:
    archive = Archive(args.db, create=False)
    for key in _keys(args.documents, archive.deleted()):
        summary = archive.restore(key).summary
        note(f"restored, with votes {summary.events}, corrections {summary.corrections}: {key}")


def list_deleted(args: Namespace) -> None:
    for summary in Archive(args.db, create=False).deleted():
        counts = f"votes {summary.events}, corrections that went with it {summary.sole_corrections}"
        print(f"{public_key(summary.key)}\t{summary.source}\t{counts}")


def purge(args: Namespace) -> None:
    note(f"documents erased: {Archive(args.db, create=False).purge()}")


def overrule(args: Namespace) -> None:
    archive = Archive(args.db, create=False)
    held = archive.documents()
    (key,), others = _keys([args.document], held), _keys([args.other] if args.other else [], held)
    summary = archive.overrule(key, args.verdict, *others).summary
    note(f"{summary.counted} of its {summary.events} votes now count from it. Votes in the archive: {archive.count()}")


def _keys(names: list[str], among: list[DocumentSummary]) -> list[str]:
    """All are looked up first, so that one slip changes nothing."""
    return list(dict.fromkeys(_key(name, among) for name in names))


def _key(name: str, among: list[DocumentSummary]) -> str:
    path = key_of(name)
    found = {each.key for each in among if each.key in (name, path) or public_key(each.key) == name}
    found = found or {each.key for each in among if each.source == name}
    if not found:
        raise NotInArchive(f"no such document: {name}. `votes --documents` and `archive deleted` list them.")
    if len(found) > 1:
        raise HybridIEError(f"{name} may be any of these, so give one: {', '.join(sorted(found))}")
    return found.pop()
