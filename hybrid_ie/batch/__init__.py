"""Run the pipeline over many files, on this machine or on a Ray cluster."""
