"""Past matches, and each table's record."""
