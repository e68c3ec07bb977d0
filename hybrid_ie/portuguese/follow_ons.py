"""A decision that follows on another: "Mais deliberou"."""

import re

from hybrid_ie.portuguese.roles import DECIDING_BODY
from hybrid_ie.portuguese.verbs import RESOLVES

_ALSO = r"(?:ainda|tambem|igualmente)"
# "@" stands for the voting word.
_FOLLOWS = re.compile(
    rf"\bmais,? (?:(?:foi|se|ainda|ficou|[ao] {DECIDING_BODY}(?: municipal)?),? )*@"
    rf"|(?P<also>\b{_ALSO},? (?:foi )?@|@,? {_ALSO}\b)"
)


def follows_on(plain: str, start: int, end: int) -> bool:
    """Whether the voting word at this place of a folded text opens one."""
    found = _FOLLOWS.search(f"{plain[max(0, start - 40) : start]}@{plain[end : end + 20]}")
    return bool(found and (not found["also"] or RESOLVES.match(plain, start, end)))
