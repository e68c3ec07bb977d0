"""From a document to the passages that members read."""
