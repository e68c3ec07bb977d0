"""From files to documents: plain text in which a form feed ends a page and a blank line a paragraph."""

from hybrid_ie.core.files import list_files
from hybrid_ie.readers.documents import read_bytes, read_documents
from hybrid_ie.readers.failure import Failure

__all__ = ["Failure", "list_files", "read_bytes", "read_documents"]
