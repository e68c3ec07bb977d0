"""The link head: a small network that ties each span that a tagger found to its anchor, or to none."""
