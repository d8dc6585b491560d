"""What several screens need of a match: starting it, its sitting, its link and its seal."""
