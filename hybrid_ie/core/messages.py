"""Warnings and errors as codes with values. Their wording, in each language, stands in `wording/`."""

import tomllib
from functools import cache
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import BaseModel, Field, ValidatorFunctionWrapHandler, WrapValidator, computed_field, model_validator

Language = Literal["en", "pt"]


class Coded(BaseModel):
    """A message as a program reads it. Its values never hold a local path."""

    code: str = Field(description="`other` for a message that has only its English text.")
    values: dict[str, int | float | str] = {}

    def worded(self, language: Language) -> str:
        return wordings()[self.code][language].format(**self.values)


class Message(str):
    """The English text, which also knows its code."""

    __slots__ = ("coded",)
    coded: Coded


def say(code: str, /, **values: int | float | str) -> Message:
    known = Coded(code=code, values=values)
    return _message(known.worded("en"), known)


def coded(message: str | Exception) -> Coded:
    """The code of a warning, or of an error's message."""
    text = message.args[0] if isinstance(message, Exception) and message.args else message
    return text.coded if isinstance(text, Message) else Coded(code="other")


def reworded(message: str | Exception, text: str) -> Message:
    """The same code with another English text, such as one that starts with the file's name."""
    return _message(text, coded(message))


def in_language(message: str | Exception, language: Language) -> str:
    """It is the English text where there is no such wording, as for a warning that an earlier version stored."""
    known = coded(message)
    return known.worded(language) if known.code in wordings() else str(message)


@cache
def wordings() -> dict[str, dict[Language, str]]:
    """Each code's template in each language. A place for a value is `{name}`, `{name!r}` or `{name:,}`."""
    found: dict[str, dict[Language, str]] = {}
    for file in sorted(Path(__file__).with_name("wording").glob("*.toml")):
        entries = tomllib.loads(file.read_text(encoding="utf-8"))
        phrases = entries.pop("phrases", {})
        for code, entry in entries.items():
            found[code] = {
                language: Template(text).substitute({name: phrase[language] for name, phrase in phrases.items()})
                for language, text in entry.items()
            }
    return found


def _message(text: str, known: Coded) -> Message:
    message = Message(text)
    message.coded = known
    return message


def _keep_code(text: object, validate: ValidatorFunctionWrapHandler) -> str:
    return text if isinstance(text, Message) else validate(text)


Warnings = list[Annotated[str, WrapValidator(_keep_code)]]


class Warned(BaseModel):
    """A model with `warnings`, whose codes go into JSON beside them and come back from it."""

    if TYPE_CHECKING:  # each model declares it, where it belongs among its fields
        warnings: Warnings = []
    read_codes: list[Coded] = Field(default=[], validation_alias="warning_codes", exclude=True, repr=False)

    @computed_field(description="One for each of `warnings`, in their order.")  # type: ignore[prop-decorator]
    @property
    def warning_codes(self) -> list[Coded]:
        return [coded(warning) for warning in self.warnings]

    @model_validator(mode="after")
    def _join_codes(self) -> Self:
        if self.read_codes and len(self.read_codes) == len(self.warnings):
            self.warnings = list(map(_message, self.warnings, self.read_codes))
        self.read_codes = []
        return self
