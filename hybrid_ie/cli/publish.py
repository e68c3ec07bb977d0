"""`hybrid-ie publish`: write an archive as a static site."""

from argparse import Namespace

from hybrid_ie.archive import Archive
from hybrid_ie.core.progress import note
from hybrid_ie.site import Options, publish


def run(args: Namespace) -> None:
    options = Options(args.language, args.title, args.base_url, args.site_url, args.contact)
    done = publish(Archive(args.db, create=False), args.out, options)
    note(f"votes: {done.votes}; unverified, and so without names: {done.unverified}; corrected: {done.corrected}")
    note(f"wrote {done.files} files. Open {args.out / 'index.html'}")
