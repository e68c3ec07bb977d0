"""What publishing will hide, and people's rulings on it."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from hybrid_ie.core.document import Span
from hybrid_ie.privacy import PrivacyRuling, PrivacyVerdict
from hybrid_ie_server.errors import documented
from hybrid_ie_server.routes.documents import Key
from hybrid_ie_server.service import Served

router = APIRouter(tags=["Private details"], responses=documented(404))


class Privacy(BaseModel):
    hidden: list[Span]
    shown: list[Span] = Field(description="What would be hidden but for a ruling.")
    source: str = Field(description="The file's name, as it will be published.")
    rulings: list[PrivacyRuling] = Field(description="Those that hold in this document, oldest first.")


class Ruling(BaseModel):
    model_config = ConfigDict(extra="forbid")

    words: str = Field(min_length=1)
    verdict: PrivacyVerdict = Field(description="`hide` holds in the whole archive, and `show` in this document.")


@router.get("/v1/document/privacy")
def privacy(key: Key, service: Served) -> Privacy:
    archive = service.archive
    screen, source = archive.screen(key), archive.get(key).summary.source
    return Privacy(
        hidden=screen.details, shown=screen.shown, source=screen.hide_file_name(source), rulings=list(screen.rulings)
    )


@router.post("/v1/document/privacy", responses=documented(408, 413))
def rule(key: Key, ruling: Ruling, service: Served) -> PrivacyRuling:
    """Hide or show some of the document's words, wherever they stand."""
    return service.archive.rule_privacy(ruling.words, ruling.verdict, key)


@router.delete("/v1/privacy/rulings", status_code=204)
def undo_privacy(id: int, service: Served) -> None:
    service.archive.undo_privacy(id)
