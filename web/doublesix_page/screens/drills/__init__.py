"""Drills: a minute of questions about positions from your own game."""
