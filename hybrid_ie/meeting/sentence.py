"""What one sentence or line of an opening says of each name in it."""

from dataclasses import dataclass, field, replace

from hybrid_ie.meeting.cues import Kind
from hybrid_ie.meeting.roles import ASSEMBLY, CAMARA, COUNCILLOR, JUNTA, MEMBER, PARISH_ASSEMBLY
from hybrid_ie.meeting.tokens import Token, looks_like_person

_STATUSES = (Kind.PRESENT, Kind.ABSENT, Kind.CHAIR, Kind.CLERK, Kind.GUEST)
_MOST_WORDS_BETWEEN = 8
_SEPARATORS = (",", ";", ":", "e", "como", "\t", "|")
_EXECUTIVES = {ASSEMBLY: CAMARA, PARISH_ASSEMBLY: JUNTA}


@dataclass(eq=False)
class Mention:
    name: Token
    cue: Token | None = None
    role: Token | None = None
    party: Token | None = None
    replaces: "Mention | None" = None
    outsider: bool = False


@dataclass
class Labels:
    """What has been said ahead of the names that follow."""

    cue: Token | None = None
    role: Token | None = None
    party: Token | None = None
    outsider: bool = False


@dataclass
class Sentence:
    tokens: list[Token]
    body: str | None
    brazilian: bool
    mentions: list[Mention] = field(default_factory=list)
    labels: Labels = field(default_factory=Labels)
    _run: list[Mention] = field(default_factory=list)  # names listed together, with no other words between
    _words: int = 0  # since the last name or cue
    _named: bool = False  # whether the cue has had a name
    _swap: Token | None = None  # a substitution that waits for its second name
    _swapped: list[Mention] = field(default_factory=list)

    def __post_init__(self) -> None:
        for at, token in enumerate(self.tokens):
            if token.kind is Kind.NAME and " " in token.value:
                self._name(at, token)
            elif token.kind in _STATUSES:
                self._status(at, token)
            elif token.kind is Kind.ROLE:
                self._role(at, token)
            elif token.kind is Kind.PARTY:
                self._party(at, token)
            elif token.kind in (Kind.REPLACING, Kind.REPLACED):
                self._swap, self._swapped, self._words = token, self._just_named(token), 0
            elif token.kind is Kind.BODY or token.value == "executivo":
                executive = _EXECUTIVES.get(self.body or "")
                self.labels.outsider = bool(executive) and token.value in (executive, "executivo")
            elif token.kind in (Kind.WORD, Kind.NAME):
                self._words += 1
            elif token.value == ";" and self._swap and self._swap.kind is Kind.REPLACING:
                self._swap = None

    def _just_named(self, token: Token) -> list[Mention]:
        return list(self._run) if token.value.endswith(("os", "as", "m")) else self._run[-1:]

    def _name(self, at: int, token: Token) -> None:
        labels, lead = self.labels, self._lead(at)
        mention = Mention(token, labels.cue, labels.role, labels.party, outsider=labels.outsider)
        separated = any(before.value in _SEPARATORS for before in lead)
        if self._words > _MOST_WORDS_BETWEEN or (self._words and self._named and not separated):
            mention.cue = labels.cue = None
        if self._words or not self._named:
            self._run = [] if self._words or labels.cue else self._run
        if self._words and not (labels.role or separated or looks_like_person(token.value)):
            return
        self._substitute(mention, lead)
        self.mentions.append(mention)
        self._run.append(mention)
        self._words, self._named = 0, True
        if labels.role and not labels.role.plural and self._seat(labels.role):
            labels.role = None
        if labels.cue and labels.cue.kind is Kind.CHAIR:
            labels.cue = Token(Kind.PRESENT, labels.cue.start, labels.cue.end, labels.cue.value)

    def _substitute(self, mention: Mention, lead: list[Token]) -> None:
        swap = self._swap
        if not swap:
            return
        present, absent = (Token(kind, swap.start, swap.end, swap.value) for kind in (Kind.PRESENT, Kind.ABSENT))
        if swap.kind is Kind.REPLACING:
            mention.cue = absent
            if self._swapped:
                stand_in = self._swapped.pop(0)
                stand_in.replaces, stand_in.cue = mention, stand_in.cue or present
                mention.outsider |= stand_in.cue.kind is Kind.CLERK
                self._swap = swap if self._swapped else None
            else:
                # "Em substituição de A, esteve B"
                self._swap, self._swapped = Token(Kind.REPLACED, swap.start, swap.end, "ahead"), [mention]
        elif self._swapped and (swap.value == "ahead" or self._stands_in(lead)):
            replaced = self._swapped.pop(0)
            replaced.cue, mention.cue, mention.replaces = absent, present, replaced
            mention.role = None if mention.role is replaced.role else mention.role
            if not self._swapped and swap.value != "substituicoes":
                self._swap = None
        elif swap.value != "ahead":
            # "Foram substituídos A por B e C por D"
            mention.cue, self._swapped = absent, [*self._swapped, mention]
            self._swap = Token(Kind.REPLACED, swap.start, swap.end, "substituicoes")

    def _stands_in(self, lead: list[Token]) -> bool:
        return any(token.value in ("por", "pelo", "pela", "pelos", "pelas") for token in lead) or bool(
            self.mentions[-1].replaces
        )

    def _status(self, at: int, cue: Token) -> None:
        before = [token.value for token in self.tokens[max(0, at - 1) : at]]
        aside = before in (["("], ["que"], ["\t"]) or cue.value == "declarou aberta"
        unsaid = self._run and all(mention.cue is None for mention in self._run)
        heads_list = self._next(at).value == ":" or (self._name_follows(at) and not aside)
        if self._run and not heads_list and self._words < _MOST_WORDS_BETWEEN:
            if unsaid or cue.kind not in (Kind.PRESENT, Kind.GUEST):
                for mention in self._run if unsaid and cue.value.endswith(("m", "s")) else self._run[-1:]:
                    mention.cue = cue
        elif cue.value != "declarou aberta":
            # "Vereadores presentes:" and "Pelo PS compareceram" still have their names to come.
            unused = not self._named and not self._words
            self.labels = replace(self.labels, cue=cue) if unused else Labels(cue, outsider=self.labels.outsider)
            self._words, self._named = 0, False

    def _role(self, at: int, token: Token) -> None:
        if self._run and self._trails(at) and self._describe(at, token):
            return
        if self._swap and self._swap.kind is Kind.REPLACING and not self._name_follows(at):
            self._swap = None  # "em substituição do Presidente"
            return
        if token.role and token.role.body == JUNTA:
            self.labels.party = None
        earlier = self.labels.role
        # "Vice-Presidente, Vereador A" is the first of the two.
        if not (earlier and token.value == COUNCILLOR and not token.plural and earlier in self._lead(at)):
            self.labels.role = token
        self.labels.outsider &= not (token.role and token.role.body and self._seat(token))

    def _describe(self, at: int, token: Token) -> bool:
        """Give a role to the names before it, unless it is for one to come."""
        last, bare = self._run[-1], [mention for mention in self._run if not mention.role]
        if last.role and not last.role.plural:
            # "o Vereador A, Vice-Presidente"
            if not self._name_follows(at) and last.role.value in (COUNCILLOR, MEMBER) and self._seat(token):
                last.role = token
            return not self._name_follows(at)
        roles = [token for token in self.tokens[at : at + 6] if token.kind is Kind.ROLE]
        if len(roles) > 1 and len(bare) > 1 and not self._name_follows(at):
            # "A, B e C, respetivamente Presidente e Vereadores"
            roles += [roles[-1]] * (len(bare) - len(roles)) * roles[-1].plural
            for mention, role in zip(bare, roles, strict=True) if len(bare) == len(roles) else ():
                mention.role = role
            self._run = []
        else:
            for mention in [*bare, last] if token.plural else [last]:
                mention.role = token
        return True

    def _party(self, at: int, token: Token) -> None:
        lead = self._lead(at)
        last = self._run[-1] if self._run and not self._words and self._named else None
        opens = self._next(at).value == ":" or any(before.value in (";", "e") for before in lead)
        if last and last.party and last.party is not self.labels.party and not opens:
            return
        bracketed = self._next(at).value == ")"
        if last and not opens and (bracketed or not self.labels.party or not self._name_follows(at)):
            together = any(before.value in ("eleitos", "eleitas", "todos", "ambos", "ambas") for before in lead)
            if not any(before.kind is Kind.ROLE and before is self.labels.role for before in lead):
                for mention in self._run if together else [last]:
                    mention.party = token if mention is last else mention.party or token
                return
        self.labels.party = token

    def _seat(self, token: Token) -> str | None:
        return token.seat(self.body, self.brazilian)

    def _lead(self, at: int) -> list[Token]:
        """The marks, small words and labels just before a token."""
        start = at
        while start and self.tokens[start - 1].kind in (Kind.MARK, Kind.FILLER, Kind.ROLE, Kind.PARTY):
            start -= 1
        return self.tokens[start:at]

    def _trails(self, at: int) -> bool:
        """Whether a role describes the name before it: "Ana Reis, Vereadora"."""
        lead, following = self._lead(at), self._next(at)
        if self._words or not self._named or following.value in (":", "title"):
            return False
        if following.kind is Kind.NAME and " " in following.value:
            return False
        return (
            not any(
                token.value in ("o", "a", "os", "as", "e", ";", "title", "do", "da", "dos", "das", "pelo", "pela")
                and not self._before_party(token)
                for token in lead
            )
            and self.tokens[at - len(lead) - 1].kind is Kind.NAME
        )

    def _before_party(self, token: Token) -> bool:
        return self._next(self.tokens.index(token)).kind is Kind.PARTY

    def _next(self, at: int) -> Token:
        return self.tokens[at + 1] if at + 1 < len(self.tokens) else Token(Kind.MARK, 0, 0, "")

    def _name_follows(self, at: int) -> bool:
        """Whether a name comes next, with no other cue and few words before it."""
        words = 0
        for token in self.tokens[at + 1 : at + 40]:
            if token.kind is Kind.NAME and " " in token.value:
                return True
            words += token.kind is Kind.WORD
            if token.kind in (*_STATUSES, Kind.REPLACED, Kind.REPLACING) or words > _MOST_WORDS_BETWEEN:
                break
        return False
