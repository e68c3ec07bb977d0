"""The arguments of `hybrid-ie llm`."""

from hybrid_ie.cli.options import Commands, work

DEFAULT_MODEL = "google/gemma-4-31B-it-qat-w4a16-ct"


def register(commands: Commands) -> None:
    parser = commands.add_parser("llm", help="run the language model")
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    serve = actions.add_parser("serve", help="start a vLLM server")
    serve.add_argument("--model", default=DEFAULT_MODEL, metavar="NAME", help="default: %(default)s")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="default: %(default)s")
    serve.add_argument("--context", type=int, default=8192, metavar="TOKENS", help="default: %(default)s")
    serve.add_argument("--dry-run", action="store_true", help="only print the command")
    serve.add_argument("flags", nargs="*", metavar="-- FLAG", help="more flags for vLLM")
    serve.set_defaults(run=work("llm"))
