"""Sockets: who may open one, and how frames come and go. Knows nothing of games."""
