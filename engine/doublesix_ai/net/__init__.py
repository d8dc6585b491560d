"""Master's nets: their files, and how they score a move."""
