"""Queries over the whole archive: those of `hybrid-ie votes`."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from hybrid_ie.archive import Agreement, Total, VoteQuery, public_key
from hybrid_ie.archive.queries import report
from hybrid_ie.core.messages import Coded, coded, in_language
from hybrid_ie.core.result import Result
from hybrid_ie.output import write_results
from hybrid_ie.output.rows import VoteRow
from hybrid_ie_server.downloads import download, download_table, file_answer
from hybrid_ie_server.service import Served

router = APIRouter(tags=["Voting record"])


class Page(BaseModel):
    offset: int = Field(
        default=0, ge=0, lt=2**31, description="How many to skip. A vote counts once, whatever its rows."
    )
    limit: int = Field(default=100, ge=1, le=1000, description="The most to give.")


class PageQuery(VoteQuery, Page):
    pass


class DownloadQuery(VoteQuery):
    format: Literal["csv", "xlsx", "popolo"]


class TableQuery(VoteQuery):
    format: Literal["csv", "xlsx"]


class CaveatQuery(VoteQuery):
    of: Literal["votes", "attendance"] = "votes"


class Caveat(Coded):
    message: str


class Rows(BaseModel):
    count: int = Field(description="How many votes match in all. One vote may have many rows.")
    rows: list[VoteRow]


class Events(BaseModel):
    count: int = Field(description="How many votes match in all.")
    results: list[Result]


@router.get("/v1/votes")
def votes(query: Annotated[PageQuery, Query()], service: Served) -> Rows:
    """One row per voter per vote, and one for a vote with no named voter. Each cites file, page and quote."""
    archive = service.archive
    return Rows(count=archive.count(query), rows=list(archive.votes(query, offset=query.offset, limit=query.limit)))


@router.get("/v1/events")
def events(query: Annotated[PageQuery, Query()], service: Served) -> Events:
    """The same votes as events, by document and without the documents' texts."""
    results = service.archive.results(query, offset=query.offset, limit=query.limit)
    public = [result.model_copy(update={"id": public_key(result.id)}) for result in results]
    return Events(count=service.archive.count(query), results=public)


@router.get("/v1/votes/download", **file_answer("csv", "xlsx", "popolo"))
def download_votes(query: Annotated[DownloadQuery, Query()], service: Served) -> Response:
    return download(query.format, partial(write_results, service.archive.results(query), query.format))


@router.get("/v1/totals")
def totals(query: Annotated[VoteQuery, Query()], service: Served) -> list[Total]:
    """Totals per person, with stated and inferred votes apart."""
    return service.archive.totals(query)


@router.get("/v1/totals/download", **file_answer("csv", "xlsx"))
def download_totals(query: Annotated[TableQuery, Query()], service: Served) -> Response:
    return download_table("totals", query.format, (total.record() for total in service.archive.totals(query)))


@router.get("/v1/agreement")
def agreement(query: Annotated[VoteQuery, Query()], service: Served) -> Agreement:
    """Who votes with whom."""
    return service.archive.agreement(query)


@router.get("/v1/agreement/download", **file_answer("csv", "xlsx"))
def download_agreement(query: Annotated[TableQuery, Query()], service: Served) -> Response:
    return download_table("agreement", query.format, service.archive.agreement(query).records())


@router.get("/v1/caveats")
def caveats(query: Annotated[CaveatQuery, Query()], service: Served) -> list[Caveat]:
    """Why the answer to this query may not be the whole story."""
    found = (report.attendance_caveats if query.of == "attendance" else report.caveats)(service.archive, query)
    return [Caveat(message=in_language(caveat, "en"), **dict(coded(caveat))) for caveat in found]
