"""The rules and the lessons."""
