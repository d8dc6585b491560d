"""Builds the static site. Uses the standard library and Node, and nothing else."""
