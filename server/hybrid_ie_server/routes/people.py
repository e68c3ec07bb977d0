"""The archive's people and meetings, and a reviewer's word on who is who."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Response
from pydantic import BaseModel, Field

from hybrid_ie.archive import Attendance, MeetingSummary, PeopleRuling, Person, VoteQuery, public_key
from hybrid_ie.archive.people.roster import roster_rows
from hybrid_ie_server.downloads import download_table, file_answer
from hybrid_ie_server.errors import documented
from hybrid_ie_server.routes.votes import TableQuery
from hybrid_ie_server.service import Served

router = APIRouter(tags=["People"], responses=documented(404))

Name = Annotated[str, Field(min_length=1, max_length=1000)]


class AttendanceQuery(VoteQuery):
    sources: bool = Field(default=True, description="Whether each person's meetings are listed, with their quotes.")


class OnPair(BaseModel):
    kind: Literal["join", "apart"] = Field(description="That the two are one person, or are two.")
    id: Name
    other: Name


class Split(BaseModel):
    kind: Literal["split"]
    id: Name
    spellings: list[Name] = Field(description="Those that are another person's.")


@router.get("/v1/people")
def people(service: Served) -> list[Person]:
    return service.archive.people()


@router.get("/v1/people/download", **file_answer("csv", "xlsx"))
def download_roster(format: Literal["csv", "xlsx"], service: Served) -> Response:
    """A roster that `--roster` reads."""
    return download_table("roster", format, roster_rows(service.archive.people()))


@router.get("/v1/person")
def person(id: str, service: Served) -> Person:
    """A former id gives the person that it is now part of."""
    return service.archive.person(id)


@router.get("/v1/people/rulings")
def rulings(service: Served, person: str | None = None) -> list[PeopleRuling]:
    return service.archive.people_rulings(person)


@router.post("/v1/people/rulings", responses=documented(408, 413))
def rule(ruling: Annotated[OnPair | Split, Body(discriminator="kind")], service: Served) -> PeopleRuling:
    """Join two people, keep them apart, or split one. Totals and attendance follow at once."""
    archive = service.archive
    if isinstance(ruling, Split):
        return archive.split_person(ruling.id, ruling.spellings)
    return (archive.join_people if ruling.kind == "join" else archive.keep_apart)(ruling.id, ruling.other)


@router.delete("/v1/people/rulings", status_code=204)
def undo_ruling(id: int, service: Served) -> None:
    service.archive.undo_people_ruling(id)


@router.get("/v1/meetings")
def meetings(query: Annotated[VoteQuery, Query()], service: Served) -> list[MeetingSummary]:
    return [each.model_copy(update={"key": public_key(each.key)}) for each in service.archive.meetings(query)]


@router.get("/v1/attendance")
def attendance(query: Annotated[AttendanceQuery, Query()], service: Served) -> list[Attendance]:
    """Each person's meetings present, absent and chaired."""
    return [each.public() for each in service.archive.attendance(query, sources=query.sources)]


@router.get("/v1/attendance/download", **file_answer("csv", "xlsx"))
def download_attendance(query: Annotated[TableQuery, Query()], service: Served) -> Response:
    return download_table("attendance", query.format, (each.record() for each in service.archive.attendance(query)))
