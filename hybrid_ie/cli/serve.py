"""`hybrid-ie serve`."""

from argparse import Namespace
from urllib.parse import quote

from hybrid_ie.archive import Archive
from hybrid_ie.cli.loading import load_extractor
from hybrid_ie.core.errors import needs_extra
from hybrid_ie.core.progress import note
from hybrid_ie.core.task import VOTING_TASK


def run(args: Namespace) -> None:
    with needs_extra("server"):
        from platformdirs import user_data_path

        from hybrid_ie_server.app import create_app
        from hybrid_ie_server.listening import address_of, bind, key_for, serve

    key = key_for(args.host)
    with bind(args.host, args.port) as listener:
        extractor = load_extractor(args)
        task = extractor.manifest.task.name
        name = "archive.db" if task == VOTING_TASK else f"archive-{quote(task, safe='')}.db"
        path = args.db or user_data_path("hybrid-ie", appauthor=False, ensure_exists=True) / name
        app = create_app(extractor, Archive(path), key=key)
        note(f"Open {address_of(listener)} (the API is described at /docs). The page keeps its minutes in {path}")
        serve(app, listener)
