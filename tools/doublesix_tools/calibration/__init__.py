"""Measures the grades, and sets the scale of the rating. See tools/benchmarks/grades.py."""
