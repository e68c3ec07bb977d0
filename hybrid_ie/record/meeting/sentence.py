"""What one sentence or line of an opening says of each name in it.

A status, a role or a party may stand before its names or after them, so each is tried both ways.
"""

from dataclasses import replace

from hybrid_ie.portuguese.roles import ASSEMBLY, CAMARA, COUNCILLOR, JUNTA, MEMBER, PARISH_ASSEMBLY
from hybrid_ie.record.meeting.cues import STATUSES, Kind
from hybrid_ie.record.meeting.mention import Labels, Mention
from hybrid_ie.record.meeting.neighbours import MOST_WORDS_BETWEEN, Neighbours
from hybrid_ie.record.meeting.substitution import Substitution
from hybrid_ie.record.meeting.tokens import Token, looks_like_person

_EXECUTIVES = {ASSEMBLY: CAMARA, PARISH_ASSEMBLY: JUNTA}


class Sentence:
    def __init__(self, tokens: list[Token], body: str | None, brazilian: bool) -> None:
        self.tokens = tokens
        self.mentions: list[Mention] = []
        self.labels = Labels()
        self._body, self._brazilian = body, brazilian
        self._run: list[Mention] = []  # names listed together, with no other words between
        self._words = 0  # since the last name or cue
        self._named = False  # whether the cue has had a name
        self._swap: Substitution | None = None
        readers = {Kind.ROLE: self._role, Kind.PARTY: self._party} | dict.fromkeys(STATUSES, self._status)
        for at, token in enumerate(tokens):
            if reader := self._name if token.is_full_name else readers.get(token.kind):
                reader(token, Neighbours(tokens, at))
            elif token.kind in (Kind.REPLACING, Kind.REPLACED):
                self._swap, self._words = Substitution(token, self._run), 0
            elif token.kind is Kind.BODY or token.value == "executivo":
                self.labels.outsider = body in _EXECUTIVES and token.value in (_EXECUTIVES[body or ""], "executivo")
            elif token.kind in (Kind.WORD, Kind.NAME):
                self._words += 1

    def _name(self, token: Token, around: Neighbours) -> None:
        labels = self.labels
        if self._named and labels.role not in around.lead and around.leads_with("como") and self._seat(labels.role):
            labels.role = None  # "bem como" starts a new list
        separated = around.leads_with(",", ";", ":", "e", "como", "\t", "|")
        if self._words > MOST_WORDS_BETWEEN or (self._words and self._named and not separated):
            labels.cue = None
        if self._words or (labels.cue and not self._named):
            self._run = []
        if self._words and not (labels.role or separated or looks_like_person(token.value)):
            return
        mention = Mention(token, labels.cue, labels.role, labels.party, labels.outsider)
        if self._swap:
            self._swap.take(mention, around.lead)
        self.mentions.append(mention)
        self._run.append(mention)
        self._words, self._named = 0, True
        if labels.role and not labels.role.plural and self._seat(labels.role):
            labels.role = None
        if labels.cue and labels.cue.kind is Kind.CHAIR:
            labels.cue = replace(labels.cue, kind=Kind.PRESENT)

    def _status(self, cue: Token, around: Neighbours) -> None:
        opens_meeting = cue.value == "declarou aberta"
        aside = around.previous in ("(", "que", "\t") or opens_meeting
        heads_list = around.next == ":" or (around.name_follows and not aside)
        if self._run and not heads_list and self._words < MOST_WORDS_BETWEEN:
            unsaid = all(mention.cue is None for mention in self._run)
            if unsaid or cue.kind not in (Kind.PRESENT, Kind.GUEST):
                for mention in self._run if unsaid and cue.value.endswith(("m", "s")) else self._run[-1:]:
                    mention.cue = cue
        elif not opens_meeting:
            # "Vereadores presentes:" and "Pelo PS compareceram" still have their names to come.
            unused = not self._named and not self._words
            self.labels = replace(self.labels, cue=cue) if unused else Labels(cue, outsider=self.labels.outsider)
            self._words, self._named = 0, False

    def _role(self, token: Token, around: Neighbours) -> None:
        if around.owner and not self._seat(around.owner):
            return
        if self._run and self._named and not self._words and around.trails_name and self._describe(token, around):
            return
        if self._swap and self._swap.cue.kind is Kind.REPLACING and not around.name_follows:
            self._swap = None  # "em substituição do Presidente"
            return
        if token.role and token.role.body == JUNTA:
            self.labels.party = None
        # "Vice-Presidente, Vereador A" is the first of the two.
        if token.value != COUNCILLOR or token.plural or self.labels.role not in around.lead:
            self.labels.role = token
        self.labels.outsider &= not (token.role and token.role.body and self._seat(token))

    def _describe(self, token: Token, around: Neighbours) -> bool:
        """Give a role to the names before it. False if it may be for a name to come."""
        last, bare = self._run[-1], [mention for mention in self._run if not mention.role]
        if last.role and not last.role.plural:
            # "o Vereador A, Vice-Presidente"
            if not around.name_follows and last.role.value in (COUNCILLOR, MEMBER) and self._seat(token):
                last.role = token
            return not around.name_follows
        roles = [token, *(other for other in around.after[:5] if other.kind is Kind.ROLE)]
        if len(roles) > 1 and len(bare) > 1 and self._seat(token) and not around.name_follows:
            # "A, B e C, respetivamente Presidente e Vereadores"
            roles += [roles[-1]] * (len(bare) - len(roles)) * roles[-1].plural
            for mention, role in zip(bare, roles, strict=True) if len(bare) == len(roles) else ():
                mention.role = role
            self._run = []
            return True
        for mention in [*bare, last] if token.plural else [last]:
            mention.role = token
        # In "A, Chefe de Divisão, B" the official may be either.
        return bool(self._seat(token)) or not around.name_follows

    def _party(self, token: Token, around: Neighbours) -> None:
        last = self._run[-1] if self._run and self._named and not self._words else None
        if not last or around.next == ":" or around.leads_with(";", "e") or self.labels.role in around.lead:
            self.labels.party = token
        elif last.party and last.party is not self.labels.party:
            pass  # its initials, after its name
        elif around.next == ")" or not self.labels.party or not around.name_follows:
            last.party = token
            for mention in self._run if around.leads_with("eleitos", "eleitas", "todos", "ambos", "ambas") else ():
                mention.party = mention.party or token
        else:
            self.labels.party = token

    def _seat(self, role: Token | None) -> str | None:
        return role.seat(self._body, self._brazilian) if role else None
