"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from hybrid_ie.cli.llm_options import add_llm_options
from hybrid_ie.core.progress import note

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"


def work(module: str, function: str = "run") -> Callable[[Namespace], int | None]:
    """What a command does: a function of a module in `cli/`, which is imported only if that command runs."""
    return partial(_call, module, function)


def _call(module: str, function: str, args: Namespace) -> int | None:
    return getattr(import_module(f"hybrid_ie.cli.{module}"), function)(args)


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def share(text: str) -> float:
    if not 0 <= (value := float(text.replace(",", "."))) <= 1:
        raise ArgumentTypeError("give a number from 0 to 1")
    return value


def how_many(text: str) -> int:
    if not 1 <= (value := int(text)) <= 10**9:
        raise ArgumentTypeError("give a whole number from 1 up")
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
