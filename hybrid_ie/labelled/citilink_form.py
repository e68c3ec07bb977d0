"""What we read of a CitiLink-Minutes file."""

from pydantic import BaseModel


class Mention(BaseModel):
    start: int | None = None
    end: int | None = None
    type: str | None = None


class Vote(BaseModel):
    voting_evidence: Mention | None = None
    voters: dict[str, list[Mention] | None] | None = None
    non_voters: list[Mention] | None = None
    global_tally: Mention | None = None
    vote_type: Mention | None = None


class Subject(BaseModel):
    subject: Mention | None = None
    voting: list[Vote] | None = None
    sub_subjects: list["Subject"] | None = None


class _Item(BaseModel):
    subjects: list[Subject] | None = None


class Participant(Mention):
    present: str | None = None  # staff have none


class _Metadata(BaseModel):
    participants: list[Participant] | None = None


class Minute(BaseModel):
    minute_id: str
    full_text: str
    agenda_items: list[_Item]
    metadata: _Metadata | None = None


class _Municipality(BaseModel):
    municipality: str
    minutes: list[Minute]


class CitiLinkFile(BaseModel):
    municipalities: list[_Municipality]
