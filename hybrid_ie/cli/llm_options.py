"""The --llm-* options, which several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hybrid_ie.members.llm import LLMSettings

_PREFIX = "llm_"


def add_llm_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(
        "the LLM member", "--llm-url, --llm-answers or --llm-in-process turns it on"
    ).add_argument
    add("--llm-url", metavar="URL", help="a vLLM server; its key, if any, is read from VLLM_API_KEY")
    add("--llm-model", metavar="NAME", help="default: the one that the server has")
    add("--llm-in-process", action="store_true", default=None, help="run --llm-model here, through outlines")
    add("--llm-answers", type=Path, metavar="FILE", help="replay these answers; given a model, add those it lacks")
    add("--llm-cache", type=Path, metavar="DIR", help="keep replies here, and never send the same request twice")
    add("--llm-prompt", type=Path, metavar="FILE", help="the instructions (default: the task's own)")
    add("--llm-shots", type=int, metavar="N", help="demonstrations in each prompt; 0 is zero-shot (default: 4)")
    add("--llm-demonstrations", type=Path, action="append", metavar="DATA", help="labelled data (default: invented)")
    add("--llm-concurrency", type=int, metavar="N", help="requests at once (default: 8)")
    add("--llm-timeout", type=float, metavar="SECONDS", help="how long to wait for a reply (default: 180)")
    add("--llm-max-tokens", type=int, metavar="N", help="the longest reply (default: 2048)")


def llm_settings(args: Namespace) -> "LLMSettings | None":
    """None if no --llm-* option was given."""
    given = {
        name.removeprefix(_PREFIX): value
        for name, value in vars(args).items()
        if name.startswith(_PREFIX) and value is not None
    }
    if not given:
        return None
    from pydantic import ValidationError

    from hybrid_ie.core.errors import HybridIEError
    from hybrid_ie.members.llm import LLMSettings

    try:
        return LLMSettings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        option = f"--llm-{fault['loc'][0]}: ".replace("_", "-") if fault["loc"] else ""
        raise HybridIEError(option + fault["msg"].removeprefix("Value error, ")) from None
