"""What to check first, in the whole archive."""

from typing import Annotated

from fastapi import APIRouter, Query

from hybrid_ie.archive import Queue
from hybrid_ie_server.routes.votes import Page
from hybrid_ie_server.service import Served

router = APIRouter(tags=["Review"])


class QueueQuery(Page):
    municipality: str | None = None


@router.get("/v1/queue")
def queue(query: Annotated[QueueQuery, Query()], service: Served) -> Queue:
    """The likeliest and most harmful errors come first. A check leaves once it is confirmed or corrected."""
    return service.archive.queue(**dict(query)).public()
