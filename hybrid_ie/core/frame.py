"""A frame: one event as a member read it, or as labelled data holds it. No link is ever guessed twice."""

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Span


class Link(Span):
    """A span, in one frame. The same span may stand in several."""

    score: float = Field(default=1.0, description="The chance that it belongs to this frame.")
    share: int | None = Field(default=None, description='The count that the text gives for it alone: "2 do PS".')


class Choice(BaseModel):
    value: str
    score: float = 1.0


class Frame(BaseModel):
    anchor: Span
    score: float = Field(default=1.0, description="The chance that there is such an event here.")
    links: list[Link] = Field(default=[], description="In text order.")
    classes: dict[str, Choice] = Field(default={}, description="By the task's names for them, such as `outcome`.")
    disputed: list[Link] = Field(default=[], description="Left out, though there was a case for them.")
    doubts: list[str] = Field(default=[], description="Why a person should check it, such as `members_disagree`.")

    def linked(self, prefix: str) -> list[Link]:
        """The links whose label starts so: "VOTER" gives those of every stance."""
        return [link for link in self.links if link.label.startswith(prefix)]

    def value(self, name: str) -> str | None:
        return choice.value if (choice := self.classes.get(name)) else None
