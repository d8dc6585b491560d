"""Endings in which a best move is certain from what the seat knows. See docs/playing/puzzles.md."""
