"""The extractor and the LLM's settings, from the options that several commands share."""

from argparse import Namespace
from typing import TYPE_CHECKING

from pydantic import ValidationError

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.pipeline.extractor import Extractor

if TYPE_CHECKING:
    from hybrid_ie.members.llm import LLMSettings

_PREFIX = "llm_"


def load_extractor(args: Namespace) -> Extractor:
    return Extractor.load(
        args.model,
        members=args.members,
        selector=not args.no_selector,
        llm=llm_settings(args),
        roster=args.roster,
        cascade=args.cascade if args.cascade_threshold is None else args.cascade_threshold,
    )


def llm_settings(args: Namespace) -> "LLMSettings | None":
    """None if no --llm-* option was given."""
    given = {
        name.removeprefix(_PREFIX): value
        for name, value in vars(args).items()
        if name.startswith(_PREFIX) and value is not None
    }
    if not given:
        return None

    from hybrid_ie.members.llm import LLMSettings  # 160 ms, which a run without the LLM is spared

    try:
        return LLMSettings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        option = f"--llm-{fault['loc'][0]}: ".replace("_", "-") if fault["loc"] else ""
        raise HybridIEError(option + fault["msg"].removeprefix("Value error, ")) from None
