"""One build of a site, from the archive to the folder."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from hybrid_ie.archive import Archive
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.site.continuity.changes import note_changes
from hybrid_ie.site.continuity.ledger import LEDGER, Ledger
from hybrid_ie.site.continuity.marks import give_addresses
from hybrid_ie.site.folder import open_folder
from hybrid_ie.site.options import Options
from hybrid_ie.site.record.assembly import assemble
from hybrid_ie.site.record.gate import let_through
from hybrid_ie.site.writing.downloads import write_downloads, write_search
from hybrid_ie.site.writing.feeds import write_feeds
from hybrid_ie.site.writing.leftovers import write_corrections, write_leftovers
from hybrid_ie.site.writing.pages import write_pages
from hybrid_ie.site.writing.site import Site

_DEFAULTS = Options()


class Published(NamedTuple):
    votes: int
    unverified: int
    #: Votes that changed after they were published, in this build or an earlier one.
    corrected: int
    files: int


def publish(archive: Archive, out: str | Path, options: Options = _DEFAULTS) -> Published:
    """Write the site into `out`, whole or not at all. Only what an earlier build wrote is replaced."""
    councils, today = assemble(let_through(archive)), date.today().isoformat()
    if not councils:
        raise HybridIEError("the archive holds no minute to publish. Fill it with: hybrid-ie extract PATH --db FILE")
    with open_folder(Path(out)) as folder:
        ledger = Ledger.read(folder.path)
        give_addresses(councils, ledger, today)
        note_changes(councils, ledger, today)
        site = Site(councils, options, folder)
        for write in (write_pages, write_feeds, write_downloads, write_search):
            write(site)
        write_corrections(site, ledger)
        write_leftovers(site, ledger)
        earlier, ledger.files = {*ledger.files, LEDGER}, sorted(folder.written)
        folder.write(LEDGER, ledger.as_bytes())
        folder.commit(earlier)
    votes = [vote for council in councils for vote in council.votes]
    unverified, corrected = sum(not vote.is_verified for vote in votes), sum(bool(vote.notices) for vote in votes)
    return Published(len(votes), unverified, corrected, len(folder.written))
