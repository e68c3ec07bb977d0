"""Hierarchical merging of several systems' annotations (Gaillard et al., 2009, section 5)."""
