"""What the publisher says of the site."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.output.wording import LANGUAGES
from hybrid_ie.site.record.model import Source

_URL = re.compile(r"https?://[^\s/]+\S*")
_EMAIL = re.compile(r"[^\s@:/]+@[^\s@:/]+")


@dataclass(frozen=True)
class Options:
    language: str = "pt"
    title: str | None = None
    #: Where the council keeps its documents. `{name}` in it stands for a file's name without its folders.
    base_url: str | None = None
    #: Where the site itself will be.
    site_url: str | None = None
    #: An e-mail address, or the URL of a form.
    contact: str | None = None

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise HybridIEError(f"the language must be one of: {', '.join(LANGUAGES)}")
        for option, url in (("--base-url", self.base_url), ("--site-url", self.site_url)):
            if url and not _URL.fullmatch(url):
                raise HybridIEError(f"{option} must be a whole URL, such as https://example.org/atas")
        if self.contact and not (_URL.fullmatch(self.contact) or _EMAIL.fullmatch(self.contact)):
            raise HybridIEError("--contact must be an e-mail address, or a URL that starts with https://")

    def document_url(self, source: Source, page: int | None = None) -> str | None:
        if not (self.base_url and source.is_linkable):
            return None
        if "{name}" in self.base_url:
            url = self.base_url.replace("{name}", quote(source.file.rsplit("/", 1)[-1], safe=""))
        else:
            url = f"{self.base_url.rstrip('/')}/{quote(source.file)}"
        return f"{url}#page={page}" if page and source.file.lower().endswith(".pdf") else url

    def page_url(self, path: str, root: str = "") -> str:
        """Whole if the site's URL is known, or else by way of `root`."""
        return f"{self.site_url.rstrip('/')}/{path}" if self.site_url else root + path

    def contact_url(self, path: str) -> str | None:
        if not self.contact or "://" in self.contact:
            return self.contact
        return f"mailto:{quote(self.contact, safe='@+')}?subject={quote(self.page_url(path), safe='')}"
