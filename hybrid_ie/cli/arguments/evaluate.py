"""The arguments of `hybrid-ie eval`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, work


def register(commands: Commands) -> None:
    parser = commands.add_parser("eval", help="measure predictions against labelled data")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    score = actions.add_parser("score", help="the record of whole minutes, or span F1, according to the gold")
    score.add_argument("gold", type=Path, metavar="GOLD", help="labelled JSONL, a CitiLink file, or a folder of them")
    score.add_argument("predictions", type=Path, metavar="PREDICTIONS", help="JSONL of results, spans or labels")
    score.add_argument("--format", choices=["table", "json"], default="table")
    score.add_argument("--errors", action="store_true", help="also list each error of the record")
    score.set_defaults(run=work("evaluate", "score_predictions"))

    run = actions.add_parser("run", help="an experiment: a fixed split, or leave one municipality out")
    run.add_argument("config", type=Path, metavar="CONFIG", help="a YAML file, such as those in eval/configs")
    run.add_argument("--data", type=Path, metavar="DIR", help="where its paths start (default: its own folder)")
    run.add_argument("--out", type=Path, metavar="DIR", help="where the report goes (default: runs/ and its name)")
    run.add_argument("--cache", type=Path, metavar="DIR", help="models and predictions (default: cache, in --out)")
    run.set_defaults(run=work("experiment"), shares_out=True)
