"""A span as a file gives it: its text may be left out."""

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError


class WrittenSpan(Span):
    text: str = ""

    def quoted(self, text: str) -> Span:
        place = f"the {self.label} span at {self.start}-{self.end}"
        if not 0 <= self.start < self.end <= len(text):
            raise HybridIEError(f"{place} is empty or outside the text, which has {len(text)} characters")
        quoted = text[self.start : self.end]
        if self.text not in ("", quoted):
            raise HybridIEError(f"{place} does not quote the text there; offsets count code points, end exclusive")
        return Span(**{name: getattr(self, name) for name in Span.model_fields} | {"text": quoted})
