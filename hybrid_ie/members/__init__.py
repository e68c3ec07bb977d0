"""Members propose spans; the arbiter chooses among them."""
