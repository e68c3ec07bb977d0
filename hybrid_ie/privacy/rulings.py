"""A person's word on what is private."""

from typing import Literal

from pydantic import BaseModel, Field

PrivacyVerdict = Literal["hide", "show"]


class PrivacyRuling(BaseModel):
    """It names words and not a place, so that it holds for any reading of the document."""

    id: int = 0
    words: str
    verdict: PrivacyVerdict
    document: str | None = Field(default=None, description="The one that it holds in; null if it holds in all.")
