"""Look around a token in its sentence."""

from hybrid_ie.record.meeting.cues import STATUSES, Kind
from hybrid_ie.record.meeting.tokens import Token

MOST_WORDS_BETWEEN = 8
_FARTHEST = 40
_OPENS_ENTRY = ("o", "a", "os", "as", "e", ";", "title", "do", "da", "dos", "das", "pelo", "pela")


class Neighbours:
    def __init__(self, tokens: list[Token], at: int) -> None:
        self._before = tokens[max(0, at - _FARTHEST) : at]
        self.after = tokens[at + 1 : at + _FARTHEST]
        self.previous = self._before[-1].value if self._before else ""
        self.next = self.after[0].value if self.after else ""
        start = len(self._before)
        while start and self._before[start - 1].kind in (Kind.MARK, Kind.FILLER, Kind.ROLE, Kind.PARTY):
            start -= 1
        #: The marks, small words and labels just before it.
        self.lead = self._before[start:]

    def leads_with(self, *values: str) -> bool:
        return any(token.value in values for token in self.lead)

    @property
    def name_follows(self) -> bool:
        """Whether a name comes next, with no other cue and few words before it."""
        words = 0
        for token in self.after:
            words += token.kind is Kind.WORD
            if token.kind in (*STATUSES, Kind.REPLACED, Kind.REPLACING) or words > MOST_WORDS_BETWEEN:
                break
            if token.is_full_name:
                return True
        return False

    @property
    def trails_name(self) -> bool:
        """Whether a role describes the name before it, as in "Ana Reis, do PS, Vereadora"."""
        if self.next in (":", "title") or any(token.is_full_name for token in self.after[:1]):
            return False
        parties = {at - 1 for at, token in enumerate(self.lead) if token.kind is Kind.PARTY}
        opens_entry = any(token.value in _OPENS_ENTRY for at, token in enumerate(self.lead) if at not in parties)
        return not opens_entry and any(token.kind is Kind.NAME for token in self._before[-len(self.lead) - 1 :][:1])

    @property
    def owner(self) -> Token | None:
        """The role that this one only completes, as "Adjunto" in "Adjunto do Presidente"."""
        for token in reversed(self._before[-6:]):
            if token.kind is Kind.ROLE:
                return token
            if token.kind not in (Kind.FILLER, Kind.WORD, Kind.NAME) or token.value == "e" or token.is_full_name:
                break
        return None
