"""The analysis board: a position from a real table, and what each move in it is worth."""
