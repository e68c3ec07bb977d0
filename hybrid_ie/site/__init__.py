"""Publish an archive as a static site: only what can be stood behind, and no private citizen."""

from hybrid_ie.site.options import Options
from hybrid_ie.site.publishing import Published, publish

__all__ = ["Options", "Published", "publish"]
