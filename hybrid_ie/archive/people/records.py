"""What an archive says of a person, and what a reviewer may say of one."""

from typing import Literal

from pydantic import BaseModel, Field

Resemblance = Literal["short_name", "spelling", "first_name"]


class Spelling(BaseModel):
    name: str
    meetings: int


class Service(BaseModel):
    """A run of meetings within one mandate, for one party."""

    party: str | None
    start: str | None = Field(description="The day of the first; null for minutes that have no date.")
    end: str | None
    meetings: int


class PersonDoubt(BaseModel):
    """Another row that may be the same person."""

    other: str = Field(description="Its id.")
    name: str
    reason: Resemblance


class Person(BaseModel):
    id: str = Field(description="Made from the name and the council.")
    former_ids: list[str] = Field(description="Those that the other spellings would have alone. They lead here.")
    name: str = Field(description="The fullest spelling.")
    person_id: str | None = Field(description="From a roster.")
    council: str
    municipality: str | None
    body: str | None
    brazilian: bool
    spellings: list[Spelling]
    terms: list[Service]
    parties: list[str]
    doubts: list[PersonDoubt] = []


class PeopleRuling(BaseModel):
    """A reviewer's word that `names` and `others` are one person, or two."""

    id: int = 0
    verdict: Literal["join", "split"]
    names: list[str]
    others: list[str]
    person_ids: tuple[str | None, str | None] = Field(default=(None, None), description="Of each, among namesakes.")
    municipality: str | None
    body: str | None
