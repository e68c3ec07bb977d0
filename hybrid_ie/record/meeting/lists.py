"""Carry what a heading says (present, absent, a role, a party) down to the names listed under it."""

from dataclasses import replace

from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.mention import Labels, Mention
from hybrid_ie.record.meeting.opening import Opening
from hybrid_ie.record.meeting.rows import Table
from hybrid_ie.record.meeting.sentence import Sentence
from hybrid_ie.record.meeting.tokens import Token, Tokenizer, looks_like_person

_MOST_WORDS_IN_AN_ENTRY = 3


class ListReader:
    def __init__(self, opening: Opening, body: str | None, brazilian: bool) -> None:
        self._opening, self._body, self._brazilian = opening, body, brazilian
        self._heading = Labels()
        self._table = Table(opening)

    def read(self, start: int, end: int) -> list[Mention]:
        """The names in the opening's next sentence or line."""
        tokenizer = Tokenizer(self._opening.text[start:end].rstrip(), self._body)
        tokens = [replace(token, start=token.start + start, end=token.end + start) for token in tokenizer]
        if all(token.kind in (Kind.FILLER, Kind.MARK) for token in tokens):
            return []
        if self._table.read_header(tokens):
            self._heading = Labels()
            return []
        sentence = Sentence(self._table.read_row(tokens), self._body, self._brazilian)
        # In a title in capitals, every word reads as a name.
        titles = [t for t in tokens if t.kind is Kind.NAME and t.value.isupper() and not looks_like_person(t.value)]
        words = sum(token.kind is Kind.WORD for token in tokens) + sum(len(t.value.split()) for t in titles)
        narrates = tokens[0].kind is Kind.WORD or (tokens[0].value in ("o", "a", "os", "as") and words > 0)
        # A sentence's first word has a capital, and so reads as a name.
        narrates |= tokens[0].kind is Kind.NAME and any(t.value in ("o", "a", "os", "as") for t in tokens[1:2])
        is_entry = words <= _MOST_WORDS_IN_AN_ENTRY and not narrates
        if tokens[-1].value == ":" and not sentence.labels.cue and not any(map(_is_label, tokens)):
            # An unknown heading among parties is one more; elsewhere it ends the list.
            party = Token(Kind.PARTY, tokens[0].start, tokens[-1].start, tokenizer.text.rstrip(" :"))
            self._heading = replace(self._heading, party=party) if self._heading.party and not words else Labels()
            return []
        for mention in sentence.mentions if is_entry else ():
            if mention.role or mention.party or looks_like_person(mention.name.value):
                self._inherit(mention, sentence)
        self._update_heading(sentence, is_entry, words)
        return sentence.mentions

    def _inherit(self, mention: Mention, sentence: Sentence) -> None:
        heading = self._heading
        if not sentence.labels.cue:
            mention.outsider |= heading.outsider and not (mention.role and mention.role.place)
            mention.role, mention.party = mention.role or heading.role, mention.party or heading.party
        by_office = Token(Kind.PRESENT, mention.name.start, mention.name.end, "") if mention.role else None
        mention.cue = mention.cue or heading.cue or by_office

    def _update_heading(self, sentence: Sentence, is_entry: bool, words: int) -> None:
        labels, heading, last = sentence.labels, self._heading, sentence.tokens[-1].value
        announces = last == ":" or not sentence.mentions
        if labels.cue and (announces or is_entry):
            heading = labels
        elif not is_entry and (words > _MOST_WORDS_IN_AN_ENTRY or sentence.mentions):
            heading = Labels(outsider=labels.outsider and announces)
        elif not sentence.mentions:
            if labels.party or any(token.kind is Kind.BODY or token.value == "executivo" for token in sentence.tokens):
                heading.outsider = labels.outsider
            heading.role, heading.party = labels.role or (heading.role if labels.party else None), labels.party
        else:
            heading.role, heading.party = labels.role or heading.role, labels.party or heading.party
        if sentence.mentions:
            if heading.role and not heading.role.plural:
                heading.role = None
            if heading.cue and heading.cue.kind in (Kind.CHAIR, Kind.CLERK):
                heading.cue = None
            if last == "." and len(sentence.mentions) > 1:
                heading = Labels()
        self._heading = heading


def _is_label(token: Token) -> bool:
    return token.kind not in (Kind.NAME, Kind.WORD, Kind.FILLER, Kind.MARK) or token.value == "executivo"
