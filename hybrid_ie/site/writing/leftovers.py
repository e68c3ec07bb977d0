"""No page that was published goes dead: it leads to its new address, or says that it was withdrawn."""

from pathlib import PurePosixPath

from hybrid_ie.site.continuity.ledger import Ledger
from hybrid_ie.site.writing.site import Site, page


def write_leftovers(site: Site, ledger: Ledger) -> None:
    """After every other file."""
    moved = [address for address, entry in ledger.entries.items() if entry.moved_to]
    paths = {*ledger.files, *(page(address, file) for address in moved for file in ("index.html", "feed.xml"))}
    for path in sorted(paths.difference(site.folder.written)):
        address = "/".join(PurePosixPath(path).with_suffix("").parts[:2])
        present = ledger.present(address)
        if not (entry := ledger.entries.get(present)):
            continue
        same_file = page(present, PurePosixPath(path).name)
        if not path.endswith(".html"):
            # A feed reader follows no page's redirect.
            if not entry.gone and same_file in site.folder.written:
                site.folder.write(path, site.folder.read(same_file))
        elif entry.gone:
            onward = page(ledger.present(entry.meeting)) if entry.meeting else "index.html"
            site.write_page(path, "gone.html", section=present.split("/")[0], entry=entry, onward=onward)
        else:
            has_same = present != address and same_file in site.folder.written
            site.write_page(path, "moved.html", onward=same_file if has_same else page(present))


def write_corrections(site: Site, ledger: Ledger) -> None:
    changed = [vote for council in site.councils for vote in council.votes if vote.notices]
    withdrawn = [(address, entry) for address, entry in ledger.entries.items() if entry.gone and entry.claims]
    site.write_page(
        "correcoes.html",
        "corrections.html",
        changed=sorted(changed, key=lambda vote: vote.notices[-1].date, reverse=True),
        withdrawn=sorted(withdrawn, key=lambda each: (each[1].gone, each[0]), reverse=True),
    )
