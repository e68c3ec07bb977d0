"""Markdown, read as the page that it stands for."""

from markdown_it import MarkdownIt

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.readers.markup import read_html

_PAGE_BREAK = '<div style="break-before: page"></div>'


def read_markdown(text: str, name: str) -> Document:
    limits.check(len(text), limits.MARKDOWN_CHARACTERS, "markdown_characters")
    # A list would be numbered afresh, and an indented paragraph taken for code.
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable(["list", "code"])
    return read_html(_PAGE_BREAK.join(map(parser.render, text.split("\f"))), name)
