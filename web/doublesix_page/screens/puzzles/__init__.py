"""Puzzles, and the daily habit."""
