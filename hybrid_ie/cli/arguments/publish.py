"""The arguments of `hybrid-ie publish`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("publish", help="write an archive as a static site, with private people hidden")
    add = parser.add_argument
    add("--db", required=True, type=Path, metavar="FILE", help="made by extract --db")
    add("--out", required=True, type=Path, metavar="DIR", help="give the same one each time: it keeps the site's past")
    add("--language", choices=["pt", "en"], default="pt", help="default: pt")
    add("--title", metavar="TEXT", help="the site's name")
    add("--base-url", metavar="URL", help="where the council's documents are; {name} in it stands for a file's name")
    add("--site-url", metavar="URL", help="where the site will be, for whole links in feeds and downloads")
    add("--contact", metavar="ADDRESS", help="an e-mail address or a URL for reporting errors")
    parser.set_defaults(run=work("publish"))
