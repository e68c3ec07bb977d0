"""JSON Lines: one document a line."""

import re
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable, describe
from hybrid_ie.core.messages import say

Record = TypeVar("Record", bound=BaseModel)

# Half of an emoji, as left by a program that cuts text. UTF-8 cannot hold it, so one character stands in for it.
_LONE_SURROGATE = re.compile(r"(\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w)|\\u[dD][89a-fA-F][\da-fA-F]{2}")


class DocumentLine(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = None
    text: str | None = None
    tokens: list[str] | None = None
    municipality: str | None = None
    domain: str | None = None

    def document(self, default_id: str) -> Document:
        if self.text is None and self.tokens is None:
            raise Unreadable("corrupt", say("line_without_text"))
        text = " ".join(self.tokens or ()) if self.text is None else self.text
        return Document(id=self.id or default_id, text=text, domain=self.domain or self.municipality)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    # Not splitlines(): a JSON string may hold U+2028 and the like unescaped.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line := line.strip().lstrip("\ufeff"):
            yield number, line


def parse_record(text: str, model: type[Record]) -> Record:
    try:
        return model.model_validate_json(_LONE_SURROGATE.sub(lambda found: found[1] or "\ufffd", text))
    except ValidationError as error:
        raise Unreadable(
            "corrupt", say("bad_line", fault=describe(error).replace("at line 1 column", "at column"))
        ) from error
