"""Let a system that gives words ("unanimidade") agree with one that gives whole tokens ("unanimidade,")."""

from collections.abc import Iterator, Sequence

from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.core.document import Places, Span, Tokens


def all_widened(submissions: Sequence[Submission], text: str, tokens: Places) -> list[Submission]:
    """Each span becomes the tokens that it touches. One that touches none is dropped."""
    return [
        submission.model_copy(update={"spans": [wide for wide in _widened(submission.spans, text, tokens) if wide]})
        for submission in submissions
    ]


def widened_to_agree(submissions: Sequence[Submission], text: str, tokens: Places | None) -> list[Submission]:
    """A span becomes the tokens that it touches only if some system gives just those, under the same label."""
    if not tokens:
        return list(submissions)
    given = {(span.start, span.end, span.label) for submission in submissions for span in submission.spans}
    agreeing = []
    for submission in submissions:
        pairs = zip(submission.spans, _widened(submission.spans, text, tokens), strict=True)
        spans = [wide if wide and (wide.start, wide.end, wide.label) in given else own for own, wide in pairs]
        agreeing.append(submission.model_copy(update={"spans": spans}))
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
