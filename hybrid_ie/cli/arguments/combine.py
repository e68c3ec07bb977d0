"""The arguments of `hybrid-ie combine`."""

from pathlib import Path

from hybrid_ie.cli.options import Commands, share, work

FORMATS = ["jsonl", "xmi"]


def register(commands: Commands) -> None:
    parser = commands.add_parser("combine", help="combine several systems' predictions by agreement or merging")
    parser.add_argument("predictions", nargs="+", type=Path, metavar="PREDICTIONS", help="a JSONL file for each system")
    parser.add_argument("--strategy", required=True, choices=["majority", "weighted", "best", "merge"])
    parser.add_argument(
        "--texts", type=Path, metavar="FILE", help="if the predictions lack them: JSONL, text, HTML, XML or a folder"
    )
    parser.add_argument("--with-markup", action="store_true", help="offsets count the tags of HTML and XML too")
    parser.add_argument("--dev", type=Path, metavar="GOLD", help="labels of some documents, to weigh the systems by")
    parser.add_argument("--threshold", type=share, metavar="F1", help="for the weighted rule (default: 0.8)")
    parser.add_argument("--task", metavar="FILE", help="a task file, or a shipped task's name (default: voting)")
    parser.add_argument("--mapping", type=Path, metavar="FILE", help="YAML: each system's labels, as the task's")
    parser.add_argument("--format", choices=FORMATS, help="default: by the output's ending, or else jsonl")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    parser.set_defaults(run=work("combine"))
