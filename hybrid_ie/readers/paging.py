"""A word processor's typed page breaks tell page numbers only if the text turns no other page."""

_FULLEST_PAGE = 6000  # characters


def with_true_pages(text: str, stated_pages: int = 0) -> str:
    """No page number is better than a wrong one."""
    pages = text.split("\f")
    is_whole = len(pages) >= stated_pages and max(map(len, pages)) <= _FULLEST_PAGE
    return text if is_whole else text.replace("\f", "\n")
