"""`hybrid-ie serve`."""

from argparse import Namespace
from pathlib import Path
from urllib.parse import quote

from hybrid_ie.cli.options import Commands, add_extractor_options, load_extractor


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="serve the API, and a page to check and correct votes")
    parser.add_argument("--host", default="127.0.0.1", help="another address needs a key in HYBRID_IE_API_KEY")
    parser.add_argument("--port", type=int, default=8080, metavar="N", help="default: 8080; 0 takes any free one")
    parser.add_argument("--db", type=Path, metavar="FILE", help="the archive (default: one in your data folder)")
    add_extractor_options(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    from hybrid_ie.archive import Archive
    from hybrid_ie.core.errors import needs_extra
    from hybrid_ie.core.progress import note
    from hybrid_ie.core.task import VOTING_TASK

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
