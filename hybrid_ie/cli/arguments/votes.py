"""The arguments of `hybrid-ie votes`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, work

FORMATS = ["table", "jsonl", "csv", "xlsx", "popolo"]


def register(commands: Commands) -> None:
    parser = commands.add_parser("votes", help="ask an archive who voted how")
    parser.add_argument("--db", required=True, type=Path, metavar="FILE", help="made by extract --db")
    parser.add_argument("--format", choices=FORMATS, help="default: by the output's ending, or else table")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument("--hide-private", action="store_true", help="hide citizens' names, addresses and numbers")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--totals", action="store_true", help="totals per person, stated and inferred apart")
    instead("--attendance", action="store_true", help="each person's meetings present, absent and chaired")
    instead("--agreement", action="store_true", help="how often each two people took the same stance")
    instead("--matters", action="store_true", help="each bill or proposal, and what became of it")
    instead("--documents", action="store_true", help="the archive's documents, with those left out or failed")
    add = parser.add_argument_group("filters", "all must hold; case and accents do not matter").add_argument
    add("--voter", metavar="NAME", help="a short name finds the full one")
    add("--party", metavar="NAME")
    add("--stance", choices=["favor", "against", "abstention", "absent"])
    add("--municipality", metavar="NAME")
    add("--since", "--from", metavar="DATE", help="2024, 2024-03, 2024-03-15 or 15/03/2024")
    add("--until", "--to", metavar="DATE", help="that year, month or day is included")
    add("--outcome", choices=["approved", "rejected", "other", "unknown"])
    add("--subject", metavar="WORDS", help="words of the subject, or their beginnings")
    add("--matter", metavar="NUMBER", help='the history of a bill or proposal: 5.206, 5206/19 or "PL 5206/2019"')
    add("--kind", choices=["matter", "amendment", "procedure", "minutes", "election", "veto"])
    add("--no-routine", dest="routine", action="store_false", help="leave out approvals of minutes, and procedure")
    add("--contested", action="store_true", help="only votes in which someone took another side")
    add("--needs-review", "--review", action="store_true", help="only votes that a person should check")
    add("--no-follow-ons", dest="follow_ons", action="store_false", help='leave out "Mais deliberou" decisions')
    parser.set_defaults(run=work("votes"))
