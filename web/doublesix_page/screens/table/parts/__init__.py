"""The table's markup, a file for each part. Each draws a `Play`, and calls on it to act."""
