"""The experiment harness."""
