"""What several screens need of a match: starting it, its connection, its link and its seal."""
