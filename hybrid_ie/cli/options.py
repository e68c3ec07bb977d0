"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from hybrid_ie.cli.llm_options import add_llm_options, llm_settings
from hybrid_ie.core.progress import note

if TYPE_CHECKING:
    from hybrid_ie.pipeline.extractor import Extractor

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def share(text: str) -> float:
    if not 0 <= (value := float(text.replace(",", "."))) <= 1:
        raise ArgumentTypeError("give a number from 0 to 1")
    return value


def chosen_format(args: Namespace, formats: list[str]) -> str:
    """The one that `--format` names, or else the ending of `--output`, or else the first."""
    ending = args.output.suffix.lower().removeprefix(".") if args.output else ""
    if not args.format and ending not in (*formats, "", "txt"):
        note(f"the ending .{ending} names no format, so the format is {formats[0]}; --format chooses another")
    return args.format or (ending if ending in formats else formats[0])


def add_extractor_options(parser: ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, metavar="DIR", help="a model folder (default: the bundled model)")
    parser.add_argument("--members", type=names, metavar="NAME,...", help="the members to use (default: all)")
    parser.add_argument("--no-selector", action="store_true", help="read all the text, not only what is near a vote")
    parser.add_argument("--roster", type=Path, metavar="FILE", help="who holds office: CSV, XLSX or Popolo JSON")
    parser.add_argument("--cascade", action="store_true", help="ask the LLM only where the encoder is unsure")
    parser.add_argument("--cascade-threshold", type=share, metavar="P", help="the same, below this confidence")
    add_llm_options(parser)


def load_extractor(args: Namespace) -> "Extractor":
    from hybrid_ie.pipeline.extractor import Extractor

    return Extractor.load(
        args.model,
        members=args.members,
        selector=not args.no_selector,
        llm=llm_settings(args),
        roster=args.roster,
        cascade=args.cascade if args.cascade_threshold is None else args.cascade_threshold,
    )
