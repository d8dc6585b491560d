"""The scorepad, for a table with real tiles."""
