"""How strangers find each other: the waiting list, and challenges."""
