"""What the service accepts. The readers add their own limits on pages and unpacked size."""

from pydantic import BaseModel

from hybrid_ie.core.limits import MB


class Limits(BaseModel):
    json_bytes: int = 20 * MB
    upload_bytes: int = 100 * MB
    batch_documents: int = 1000
    upload_seconds: float = 300
    reader_seconds: float = 120
    ocr_seconds: float = 1800
    reader_memory_bytes: int = 4000 * MB
    extraction_seconds: float = 900
    short_requests: int = 64
    medium_requests: int = 16
    long_requests: int = 4
