"""Hold each passage to the shape of an event.

Members may find one vote, or its one subject, in different places: it is kept once. And a disputed span needs a vote.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from hybrid_ie.arbiter.proposals import Proposals
from hybrid_ie.arbiter.submission import LLM
from hybrid_ie.arbiter.trust import is_minor
from hybrid_ie.core.document import Span


def within_quotas(spans: Sequence[Span], proposals: Proposals) -> list[Span]:
    anchor = proposals.task.anchor
    if anchor is None:
        return list(spans)
    passages = defaultdict(list)
    for span in spans:
        passages[proposals.passage(span)].append(span)
    taggers = {
        submission.member
        for submission in proposals.submissions
        if submission.kind != LLM and not is_minor(submission.kind)
    }
    kept = []
    for passage, inside in passages.items():
        proposed = proposals.between(*passage)
        for label in (anchor, *proposals.task.required):
            found = Counter(proposal.member for proposal in proposed if proposal.span.label == label)
            quota = max(found.values(), default=0)
            if label != anchor and (counts := [found[member] for member in taggers if found[member]]):
                # An LLM fills this in for every event, even one that shares it with the event before.
                unseen = sum(span.label == anchor and not taggers.intersection(span.sources) for span in inside)
                quota = max(counts) + unseen
            rivals = [span for span in inside if span.label == label]
            rivals.sort(key=lambda span: (-len(span.sources), not taggers.intersection(span.sources)))
            # What several members found is no rival reading of something else.
            surplus = {span.start for span in rivals[quota:] if len(span.sources) == 1}
            inside = [span for span in inside if span.start not in surplus]
        has_anchor = any(span.label == anchor for span in inside)
        kept += [span for span in inside if has_anchor or not proposals.is_denied(span)]
    return sorted(kept, key=lambda span: span.start)
