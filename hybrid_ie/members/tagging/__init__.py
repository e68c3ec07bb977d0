"""Tag sequences and the CRF that decodes them, for every member that tags."""
