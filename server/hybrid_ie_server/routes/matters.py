"""Bills and proposals, each with its history."""

from typing import Annotated

from fastapi import APIRouter, Query

from hybrid_ie.archive import Matter
from hybrid_ie_server.errors import documented
from hybrid_ie_server.routes.votes import PageQuery
from hybrid_ie_server.service import Served

router = APIRouter(tags=["Voting record"])


@router.get("/v1/matters")
def matters(query: Annotated[PageQuery, Query()], service: Served) -> list[Matter]:
    """Each matter with a vote that matches, with its whole history. The latest come first."""
    return [each.public() for each in service.archive.matters(query, offset=query.offset, limit=query.limit)]


@router.get("/v1/matter", responses=documented(404))
def matter(id: str, service: Served) -> Matter:
    return service.archive.matter(id).public()
