"""Spans from IOB2 or IOBES tags."""

from collections.abc import Sequence

from hybrid_ie.core.errors import HybridIEError


def tagged_ranges(tags: Sequence[str]) -> list[tuple[int, int, str]]:
    """First token, last token and label of each span. As in seqeval, an `I-` with no `B-` starts a span."""
    ranges: list[tuple[int, int, str]] = []
    open_label = None
    for at, tag in enumerate(tags):
        prefix, _, label = tag.partition("-")
        if tag != "O" and not (label and prefix in ("B", "I", "E", "S")):
            raise HybridIEError(f"{tag!r} is not a tag; write O, or B-, I-, E- or S- and a label")
        if prefix in ("I", "E") and label == open_label:
            ranges[-1] = (ranges[-1][0], at, label)
        elif label:
            ranges.append((at, at, label))
        open_label = label if prefix in ("B", "I") else None
    return ranges
