"""Task files, and the JSON Schemas generated from the pydantic models."""
