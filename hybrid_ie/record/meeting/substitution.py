"""Pair each stand-in with the member replaced, whichever is named first."""

from dataclasses import replace

from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.mention import Mention
from hybrid_ie.record.meeting.tokens import Token

_BY = ("por", "pelo", "pela", "pelos", "pelas")


class Substitution:
    """Starts at words such as "em substituição de", with the names before them, and takes the names after."""

    def __init__(self, cue: Token, before: list[Mention]) -> None:
        self.cue = cue
        self._waiting = list(before) if cue.value.endswith(("os", "as", "m")) else before[-1:]
        self._leads = not self._waiting  # "Em substituição de A, esteve B", "Foram substituídos A por B e C por D"
        self._pairing = False

    def take(self, mention: Mention, lead: list[Token]) -> None:
        if self.cue.kind is Kind.REPLACING and not self._leads:
            if self._waiting:
                self._pair(self._waiting.pop(0), mention)
        elif self._waiting and (self._pairing or self.cue.kind is Kind.REPLACING or any(t.value in _BY for t in lead)):
            replaced = self._waiting.pop(0)
            mention.cue, mention.role = None, None if mention.role is replaced.role else mention.role
            self._pair(mention, replaced)
            self._pairing = bool(self._waiting)
            self._leads &= self.cue.kind is Kind.REPLACED
        elif self._leads:
            mention.cue = replace(self.cue, kind=Kind.ABSENT)
            self._waiting.append(mention)

    def _pair(self, stand_in: Mention, replaced: Mention) -> None:
        stand_in.replaces, stand_in.cue = replaced, stand_in.cue or replace(self.cue, kind=Kind.PRESENT)
        replaced.cue = replace(self.cue, kind=Kind.ABSENT)
        replaced.outsider |= stand_in.cue.kind is Kind.CLERK
