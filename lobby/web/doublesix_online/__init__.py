"""Online play in the page. Only the lobby's site holds it. Runs on MicroPython."""
