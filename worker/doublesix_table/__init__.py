"""The table host: messages in, per-seat messages out. Internal; the messages are what is public."""
