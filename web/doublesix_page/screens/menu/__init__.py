"""The menu with its shelf of games, and the set-up of a table."""
