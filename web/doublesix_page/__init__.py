"""The page, on MicroPython. It draws what the host sends, and knows no rules."""
