"""Let a system that gives words ("unanimidade") agree with one that gives whole tokens ("unanimidade,")."""

from collections.abc import Iterator, Sequence

from hybrid_ie.arbiter.ballot import Ballot
from hybrid_ie.core.document import Places, Span, Tokens


def all_widened(ballots: Sequence[Ballot], text: str, tokens: Places) -> list[Ballot]:
    """Each span becomes the tokens that it touches. One that touches none is dropped."""
    return [
        ballot.model_copy(update={"spans": [wide for wide in _widened(ballot.spans, text, tokens) if wide]})
        for ballot in ballots
    ]


def widened_to_agree(ballots: Sequence[Ballot], text: str, tokens: Places | None) -> list[Ballot]:
    """A span becomes the tokens that it touches only if some system gives just those, under the same label."""
    if not tokens:
        return list(ballots)
    given = {(span.start, span.end, span.label) for ballot in ballots for span in ballot.spans}
    agreeing = []
    for ballot in ballots:
        pairs = zip(ballot.spans, _widened(ballot.spans, text, tokens), strict=True)
        spans = [wide if wide and (wide.start, wide.end, wide.label) in given else own for own, wide in pairs]
        agreeing.append(ballot.model_copy(update={"spans": spans}))
    return agreeing


def _widened(spans: Sequence[Span], text: str, places: Places) -> Iterator[Span | None]:
    tokens = Tokens(places)
    for span in spans:
        first, stop = tokens.touched(span.start, span.end)
        if first < stop:
            start, end = places[first][0], places[stop - 1][1]
            yield span.model_copy(update={"start": start, "end": end, "text": text[start:end]})
        else:
            yield None
